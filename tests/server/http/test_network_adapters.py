import pytest
from ifaddr import IP, Adapter

from shapeparty.server.http import network


def first_address(monkeypatch, *adapters):
    listed = [Adapter(name, name, [IP(address, 24, name)]) for name, address in adapters]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    addresses = network.interface_addresses()
    assert len(addresses) == len(adapters)
    return addresses[0]


@pytest.mark.parametrize(
    "name",
    [
        *("bridge100", "bridge101", "utun4", "vmenet0", "vnic1", "vmnet8", "feth1234", "ppp0", "ipsec0"),
        *("docker0", "br-3f2a9c1d7e40", "virbr0", "vboxnet0", "lxdbr0", "lxcbr0", "incusbr0", "podman0"),
        *("cni0", "flannel.1", "mpqemubr0", "tun0", "wg0", "tailscale0", "ztks5abc12", "CloudflareWARP"),
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "TAP-Windows Adapter V9",
        "Wintun Userspace Tunnel",
        "OpenVPN Data Channel Offload",
        "Npcap Loopback Adapter",
    ],
)
def test_a_virtual_adapter_comes_after_the_wifi(monkeypatch, name):
    assert first_address(monkeypatch, (name, "192.168.64.1"), ("en0", "10.0.0.7")) == "10.0.0.7"


@pytest.mark.parametrize(
    "name",
    [
        *("en0", "bridge0", "eth0", "eth0:1", "enp3s0", "wlan0", "wlp2s0", "br0", "br-lan", "vmbr0", "bond0"),
        "Intel(R) Wi-Fi 6 AX201 160MHz",
        "Realtek PCIe GbE Family Controller",
        "vmxnet3 Ethernet Adapter",
        "Microsoft Hyper-V Network Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "ZTE Wireless Ethernet Adapter",
    ],
)
def test_a_real_adapter_comes_before_dockers(monkeypatch, name):
    assert first_address(monkeypatch, ("docker0", "192.168.9.1"), (name, "10.0.0.7")) == "10.0.0.7"
