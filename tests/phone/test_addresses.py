"""The adapters here are made up, and nothing listens on their addresses."""

import socket
import sys
from ipaddress import IPv4Interface
from types import SimpleNamespace

import pytest

from assistant.phone import addresses
from assistant.phone.addresses import CannotServe, authority, home_networks


@pytest.fixture
def have(monkeypatch, tmp_path):
    """Each adapter is a line: its name, its address, and its flags and router if it has any."""

    def have(*adapters, release="6.1.0", docker=False):
        found, stats, routes = {}, {}, []
        for adapter in adapters:
            name, address, *rest = adapter.split(", ")
            ip = IPv4Interface(address)
            entry = SimpleNamespace(family=socket.AF_INET, address=str(ip.ip))
            entry.netmask = str(ip.netmask)
            found[name] = [SimpleNamespace(family=socket.AF_INET6, address="fe80::1"), entry]
            stats[name] = SimpleNamespace(isup="down" not in rest, flags=",".join(rest))
            routes += [(each[4:], name, not routes) for each in rest if each.startswith("via ")]
        netifaces = SimpleNamespace(gateways=lambda: {socket.AF_INET: routes} if routes else {})
        monkeypatch.setitem(sys.modules, "netifaces", netifaces)
        monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
        monkeypatch.setattr("psutil.net_if_stats", lambda: stats)
        monkeypatch.setattr("platform.release", lambda: release)
        monkeypatch.setattr(addresses, "DOCKER_MARK", tmp_path if docker else tmp_path / "none")

    return have


WSL = "6.6.87.2-microsoft-standard-WSL2"
WSL_DNS = "lo, 10.255.255.254/32, loopback"
HOTSPOT = "Wi-Fi, 172.20.10.2/28, via 172.20.10.1"
WIFI = "Wi-Fi, 10.0.0.5/24, via 10.0.0.1"


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Ethernet, 192.168.1.5/24, via 192.168.1.1, down", WIFI),
        ("Ethernet 2, 192.168.56.1/24", WIFI),
        ("vEthernet (WSL), 192.168.80.1/20", WIFI),
        ("virbr0, 192.168.122.1/24", "Wi-Fi, 10.0.0.5/24"),
        ("acme0, 192.168.9.2/24, pointopoint, via 192.168.9.1", WIFI),
        ("Acme, 192.168.9.2/32", "Wi-Fi, 10.0.0.5/24"),
        ("Acme, 10.8.0.2/24", HOTSPOT),
        ("Acme, 10.8.0.2/24, via 10.8.0.1", HOTSPOT),
    ],
)
def test_the_link_is_for_the_adapter_that_the_phone_shares(have, wrong, right):
    have(wrong, right)
    assert home_networks()[0].interface == "Wi-Fi"


def test_a_disconnected_adapter_is_not_offered_even_if_it_was_used_last(have):
    have("Ethernet, 192.168.1.5/24, down", WIFI)
    assert [str(each) for each in home_networks("192.168.1.5")] == ["10.0.0.5 (Wi-Fi)"]


def test_the_network_that_the_phone_was_paired_on_comes_first(have):
    have("eth0, 192.168.1.5/24, via 192.168.1.1", WIFI)
    assert home_networks()[0].address == "192.168.1.5"
    assert home_networks(last_used="10.0.0.5")[0].address == "10.0.0.5"


def test_a_virtual_switch_will_do_if_it_leads_to_the_router(have):
    have("vEthernet (WSL), 192.168.80.1/20", "vEthernet (Home), 10.0.0.5/24, via 10.0.0.1")
    assert home_networks()[0].address == "10.0.0.5"


def test_without_the_routes_it_still_chooses(have, monkeypatch):
    have("docker0, 192.168.9.1/24", WIFI)
    monkeypatch.setitem(sys.modules, "netifaces", None)
    assert home_networks()[0].address == "10.0.0.5"


@pytest.mark.parametrize(
    ("adapters", "system", "cause"),
    [
        (["lo, 127.0.0.1/8", "eth0, 169.254.3.4/16"], {}, "or its hotspot.$"),
        (["eth0, 203.0.113.9/24, via 203.0.113.1"], {}, r"can reach 203.0.113.9 \(eth0\), name"),
        (["docker0, 172.17.0.1/16"], {}, "not on a home network"),
        (["en0, 192.0.0.2/32", "utun3, 10.8.0.2/24, pointopoint"], {}, "only IPv6"),
        ([WSL_DNS, "eth0, 172.24.3.4/20, via 172.24.0.1"], {"release": WSL}, "inside WSL 2"),
        (["eth0, 172.17.0.2/16, via 172.17.0.1"], {"docker": True}, "inside Docker"),
    ],
)
def test_when_no_address_will_do_the_cause_is_named(have, adapters, system, cause):
    have(*adapters, **system)
    with pytest.raises(CannotServe, match=cause):
        home_networks()


def test_wsl_and_docker_will_do_when_they_share_the_computers_network(have):
    have(WSL_DNS, "loopback0, 169.254.0.2/16", WIFI, release=WSL)
    assert [each.address for each in home_networks()] == ["10.0.0.5"]
    have("docker0, 172.17.0.1/16, down", WIFI, docker=True)
    assert [each.address for each in home_networks()] == ["10.0.0.5"]


def test_a_system_that_keeps_its_tables_to_itself_gets_a_message(monkeypatch):
    def refuse():
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("psutil.net_if_stats", refuse)
    with pytest.raises(CannotServe, match=r"Permission denied.*--host"):
        home_networks()


def test_the_real_tables_can_be_read():
    """Read, and no more: this is the one test that meets the libraries themselves."""
    assert not any(each.address.startswith("127.") for each in addresses._connected())


def test_the_host_is_written_as_a_browser_writes_it():
    assert authority("::1", 2583) == "[::1]:2583"
    assert authority("Laptop.local", 80) == "laptop.local"
