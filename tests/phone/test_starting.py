"""The command, and the server beside the terminal app. Everything listens on loopback."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from click.testing import CliRunner

from assistant.cli import main
from assistant.phone import server
from assistant.phone.addresses import Network
from assistant.play.actions import Type
from assistant.play.game_in_play import GameInPlay
from assistant.play.window import Window
from tests.phone.devices import TABLE
from tests.phone.wire import Client

LOOPBACK = ["--host", "127.0.0.1"]


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "game.clue").write_text(TABLE, "utf-8")
    return path


@contextmanager
def command(*arguments, stderr=subprocess.PIPE):
    """The process, and the link that it printed."""
    call = [sys.executable, "-m", "assistant", "phone", *arguments, *LOOPBACK, "--port", "0"]
    size = {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color", "PYTHONUTF8": "1"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen(call, env=os.environ | size, text=True, **pipes) as process:
        try:
            yield process, urlsplit(process.stdout.readline().strip())
        finally:
            process.kill()


def pair(link):
    origin = f"http://{link.netloc}"
    headers = {"Origin": origin, "Pairing-Key": link.fragment}
    request = Request(f"{origin}/pair", headers=headers, method="POST")
    build_opener(ProxyHandler({})).open(request).close()


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_it_prints_one_line_needs_no_terminal_and_stops_cleanly(game, name):
    with command(game) as (process, link):
        assert "Scan the code" in process.stderr.readline()
        pair(link)
        assert "The game is on the phone" in process.stderr.readline()
        process.send_signal(getattr(signal, name))
        assert (*process.communicate(), process.returncode) == ("", "", 0)


async def test_after_a_kill_the_paired_phone_has_its_game_again(game):
    computer = SimpleNamespace()
    client = Client(computer)
    async with client.http:
        for arguments, turns in [([game], 1), ([], 2)]:
            with command(*arguments) as (_, link):
                computer.origin, computer.key = f"http://{link.netloc}", link.fragment
                assert bool(link.fragment) == bool(arguments)
                assert await client.pair() == 200
                page = await client.connect()
                assert len(page.view["game"]["log"]) == turns
                await page.press("gr4")
                await page.do("Do", "enter")
        with command("--new-link") as (_, link):
            computer.origin = f"http://{link.netloc}"
            assert (await client.request("GET", "/pair")).status == 403


@pytest.mark.posix
def test_a_terminal_shows_the_code_until_it_is_used(game):
    screen, terminal = os.openpty()

    def until(words):
        written = b""
        while words.encode() not in written:
            written += os.read(screen, 65536)
        return written.decode(errors="replace")

    with command(game, stderr=terminal) as (_, link):
        os.close(terminal)
        shown = until("█▀▀▀▀▀█")
        pair(link)
        shown += until("The game is on the phone")
    os.close(screen)
    assert all(row in shown for row in server.qr_code(link.geturl()))
    assert shown.rpartition("█")[2].count("\x1b[2K") >= server.CODE_ROWS  # each row is erased


def test_a_busy_port_is_named_and_leaves_the_pairing_alone(game, home):
    home.mkdir()
    (kept := home / "phone.json").write_text('{"host": "127.0.0.1", "token_sha256": "0"}', "utf-8")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        call = ["phone", str(game), *LOOPBACK, "--port", port, "--new-link"]
        result = CliRunner().invoke(main, call)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"Port {port} is busy.")
    assert '"0"' in kept.read_text("utf-8")


def test_no_network_and_an_unreadable_game_each_get_one_line(game, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.delenv("CLUE_ASSISTANT_HOST", raising=False)
    result = CliRunner().invoke(main, ["phone", str(game)])
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "not on a home network" in result.stderr
    game.write_text(f"{TABLE}Zed asks", "utf-8")
    result = CliRunner().invoke(main, ["phone", str(game), *LOOPBACK, "--port", "0"])
    assert (result.exit_code, result.stderr[:10]) == (2, "Unreadable")


class Terminal:
    """A window on the game, with a server beside it."""

    def __init__(self, play):
        self.changed = asyncio.Event()
        loop = asyncio.get_running_loop()
        self.window = Window(play, on_change=lambda: loop.call_soon_threadsafe(self.changed.set))
        self.link = server.serve_beside(play)

    async def told(self, words):
        while words not in self.link.status().message:
            await asyncio.wait_for(self.changed.wait(), 20)
            self.changed.clear()
        return self.link.status()


@pytest.fixture
async def terminal(game, monkeypatch):
    """It has not yet begun to listen, so a test can still change what it will find."""
    monkeypatch.delenv("CLUE_ASSISTANT_HOST", raising=False)
    monkeypatch.setattr(server, "home_networks", lambda _: [Network("127.0.0.1", "wlan0")])
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    made = []
    with closing(GameInPlay(game)) as play:
        yield lambda: made.append(Terminal(play)) or made[0]
        await made[0].link.stop()


async def test_the_phone_takes_over_and_both_screens_stay_in_step(terminal, game):
    terminal = terminal()
    link = urlsplit((await terminal.told("Scan the code")).link)
    client = Client(SimpleNamespace(origin=f"http://{link.netloc}", key=link.fragment))
    async with client.http:
        assert terminal.window.view().privacy == "open"
        await client.pair()
        page = await client.connect()
        assert (terminal.window.view().privacy, page.view["privacy"]) == ("hidden", "open")
        await page.press("gr3")
        await page.do("Do", "enter")
        assert len(terminal.window.view().game.log) == 2
        terminal.window.do(Type("gr0\n"))
        await page.until(lambda view: len(view["game"]["log"]) == 3)
    assert list(game.parent.rglob("*.clue")) == [game]


async def test_a_phone_that_never_comes_is_explained(terminal, monkeypatch):
    monkeypatch.setattr(server, "PATIENCE", 0)
    status = await terminal().told("No phone has come")
    assert status.trouble
    assert all([status.link, status.code, "firewall" in status.message])


async def test_several_networks_are_named(terminal, monkeypatch):
    networks = [Network("127.0.0.1", "wlan0"), Network("10.0.0.5", "eth0")]
    monkeypatch.setattr(server, "home_networks", lambda _: networks)
    status = await terminal().told("several networks")
    assert "is for 127.0.0.1 (wlan0). For 10.0.0.5 (eth0)" in status.message


async def test_when_the_usual_port_is_busy_it_takes_another(terminal, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "USUAL_PORT", taken.getsockname()[1])
        status = await terminal().told("is busy")
    assert not status.trouble
    assert urlsplit(status.link).port != server.USUAL_PORT


async def test_after_trouble_it_can_try_again(terminal, monkeypatch):
    def no_network(_):
        raise server.CannotServe("No network.")

    with monkeypatch.context() as patch:
        patch.setattr(server, "home_networks", no_network)
        terminal = terminal()
        assert (await terminal.told("No network.")).trouble
    terminal.link.renew()
    assert (await terminal.told("Scan the code")).link
