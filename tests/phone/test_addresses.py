"""The interfaces here are mocked, and nothing listens on their addresses."""

import pytest
from ifaddr import IP, Adapter

from assistant.phone.addresses import CannotServe, authority, home_networks
from assistant.phone.server import CODE_ROWS, qr_code


def have(monkeypatch, **interfaces):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_a_real_interface_comes_before_containers_and_vpns(monkeypatch):
    have(monkeypatch, virbr0="192.168.122.1", tun0="10.8.0.2", en0="172.20.10.2", lo="127.0.0.1")
    assert [each.interface for each in home_networks()] == ["en0", "virbr0", "tun0"]


def test_the_network_that_the_phone_was_paired_on_comes_first(monkeypatch):
    have(monkeypatch, eth0="10.0.0.5", wlan0="192.168.1.5")
    assert home_networks()[0].address == "192.168.1.5"
    assert home_networks(last_used="10.0.0.5")[0].address == "10.0.0.5"


@pytest.mark.parametrize("ip", ["127.0.0.1", "169.254.3.4", "203.0.113.9", ("fe80::1", 0, 2)])
def test_only_a_private_network_is_chosen_unasked(monkeypatch, ip):
    have(monkeypatch, eth0=ip)
    with pytest.raises(CannotServe, match="not on a home network"):
        home_networks()


def test_the_host_is_written_as_a_browser_writes_it():
    assert authority("::1", 2583) == "[::1]:2583"
    assert authority("Laptop.local", 80) == "laptop.local"


def test_the_longest_usual_link_fits_the_terminal_with_its_whole_quiet_zone():
    code = qr_code(f"http://192.168.100.100:65535/#{'k' * 22}")
    assert (len(code), {len(row) for row in code}) == (CODE_ROWS, {37})
    assert not "".join([*code[:2], *code[-2:], *(row[:4] + row[-4:] for row in code)]).strip()
    assert code[2][4:11] == "█▀▀▀▀▀█"
