"""Tells the adapters of containers, virtual machines and VPNs, where a phone rarely is, from real ones."""

import re
from ipaddress import IPv4Address

# Linux and macOS give a short name. Plain bridges (br0, br-lan, bridge0, vmbr0) hold a real card.
_NAMES = re.compile(
    r"""
      bridge1\d\d$ | vmenet | vmnet | vnic | vboxnet | feth | awdl | llw | anpi | utun | ipsec | ppp
    | docker | br-[0-9a-f]{12}$ | veth | virbr | vnet | lx[cd]br | incusbr | mpqemubr | podman | waydroid
    | cni | flannel | cali | cilium | kube | weave | vxlan | dummy | lo$ | lo[:\d]
    | tun | tap | wg | zt | wt\d | ham\d | nebula | nordlynx | proton | cscotun | gpd\d
    """,
    re.VERBOSE,
)
# Windows gives the driver's description.
_WORDS = re.compile(
    r"""
      virtual | vmware | vbox | parallels\ host | docker | loopback | vpn | tunnel | wintun | \btap\b
    | tailscale | wireguard | zerotier | hamachi | nordlynx | mullvad | cloudflare
    | anyconnect | pangp | juniper | sonicwall | zscaler
    """,
    re.VERBOSE,
)


def is_virtual(name: str, address: IPv4Address) -> bool:
    name = name.lower()
    if name.startswith("hyper-v virtual ethernet"):
        # An external switch takes over the real card's address. On the others, as WSL's, this is the router.
        return address.packed[-1] == 1
    return bool(_WORDS.search(name) or (" " not in name and _NAMES.match(name)))
