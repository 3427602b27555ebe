"""The server's addresses and trusted proxies, and which client a request really comes from."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from aiohttp import hdrs, web

from shapeparty.refusal import Refused
from shapeparty.server.http.network_adapters import is_virtual

ALL_INTERFACES = ("0.0.0.0", "::", "")


@dataclass
class TunnelAddress:
    url: str | None = None


@dataclass(frozen=True, kw_only=True)
class NetworkConfig:
    host: str
    port: int
    https: bool = False
    own_certificate: bool = False
    public_url: str | None = None
    """Ends with a slash."""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    frame_ancestors: tuple[str, ...] = ()
    tunnel: TunnelAddress = field(default_factory=TunnelAddress)
    """The one thing that changes while the server runs."""
    is_tunnelled: bool = False

    def behind_tunnel(self, port: int) -> "NetworkConfig":
        """The configuration for the tunnel's port, which reveals no address in the home network."""
        return NetworkConfig(
            host="127.0.0.1",
            port=port,
            trusted_proxies=(IPv4Network("127.0.0.1"),),
            frame_ancestors=self.frame_ancestors,
            tunnel=self.tunnel,
            is_tunnelled=True,
        )

    @property
    def invitation_url(self) -> str | None:
        return self.tunnel.url or self.public_url

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @property
    def own_url(self) -> str:
        """For a browser on the server's own machine."""
        return self._url("localhost" if self.host in ALL_INTERFACES else self.host)

    def network_urls(self) -> list[str]:
        """For other devices, the likeliest first. Read anew each time, since a laptop changes networks."""
        if self.host in ALL_INTERFACES:
            return [self._url(address) for address in interface_addresses()]
        address = _parsed(self.host)
        return [] if self.host == "localhost" or (address and address.is_loopback) else [self.own_url]

    def client_address(self, request: web.Request) -> str:
        """The address that limits count against."""
        # Cloudflare writes this header itself, whatever a guest sends.
        if self.is_tunnelled and (guest := _parsed(request.headers.get("CF-Connecting-IP"))):
            return limited_address(str(guest))
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        client = _parsed(request.remote)
        while hops and self._trusts(client) and (earlier := _parsed(hops.pop().strip())):
            client = earlier
        return limited_address(str(client))

    def is_nearby(self, request: web.Request) -> bool:
        client = _parsed(self.client_address(request))
        came_through_a_proxy = hdrs.X_FORWARDED_FOR in request.headers
        return client is not None and client.is_private and not came_through_a_proxy

    def check_origin(self, request: web.Request) -> None:
        """Another site's page must not act for its visitors. Programs send no Origin, and may pass."""
        origin = request.headers.get(hdrs.ORIGIN)
        ours = {request.host, *(urlsplit(url or "").netloc for url in (self.public_url, self.tunnel.url))}
        if self._trusts(_parsed(request.remote)):
            ours.add(request.headers.get(hdrs.X_FORWARDED_HOST, ""))
        if origin is not None and _authority(origin.partition("://")[2]) not in map(
            _authority, filter(None, ours)
        ):
            raise Refused(
                "wrong_origin",
                "This page’s address is not the server’s. "
                "A proxy must pass on the Host header, or the server needs --public-url.",
            )

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self.trusted_proxies)

    def _url(self, host: str) -> str:
        host = f"[{host}]" if ":" in host else host
        return f"{'https' if self.https else 'http'}://{host}:{self.port}/"


def limited_address(text: str | None) -> str:
    """An IPv6 household has a whole /64, which counts as one address."""
    address = _parsed(text)
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((int(address), 64), strict=False).network_address)
    return str(address)


def interface_addresses() -> list[str]:
    """This machine's IPv4 addresses, by listing its interfaces: no outside host is asked."""
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(
        key=lambda entry: (
            is_virtual(*entry),
            not entry[1].is_private,
            not str(entry[1]).startswith("192.168."),
        )
    )
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def _parsed(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text or "")
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _authority(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
