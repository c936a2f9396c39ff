"""Where a phone can reach this computer, read from its own interfaces. Nothing is contacted."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from assistant.game.errors import printable

# The private ranges, those that home routers and hotspots use most coming first.
HOME_NETWORKS = (
    IPv4Network("192.168.0.0/16"),
    IPv4Network("10.0.0.0/8"),
    IPv4Network("172.16.0.0/12"),
)
# Containers, virtual machines and VPNs have private addresses too, which no phone is on.
VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lx[cd]|podman|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|virtualbox|vmware|vpn|wireguard",
    re.IGNORECASE,
)
EVERY_INTERFACE = ("0.0.0.0", "::")


class CannotServe(Exception):
    """Its text tells the user why, and what to do."""


class Network(NamedTuple):
    address: str
    interface: str

    def __str__(self) -> str:
        return f"{self.address} ({printable(self.interface)})"


def home_networks(last_used: str = "") -> list[Network]:
    """This computer's private addresses, the likeliest to be shared with the phone first."""
    ranked = sorted(
        (
            ip.ip != last_used,
            bool(VIRTUAL.search(adapter.nice_name)),
            rank,
            ip.ip,
            adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(HOME_NETWORKS)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    )
    if not ranked:
        raise CannotServe(
            "This computer is not on a home network. "
            "Join the phone's Wi-Fi or its hotspot, and try again."
        )
    return [Network(address, interface) for *_, address, interface in ranked]


def authority(host: str, port: int) -> str:
    """The host and port as a browser writes them in a link and in its Host header."""
    name = f"[{host}]" if ":" in host else host.lower()
    return name if port == 80 else f"{name}:{port}"
