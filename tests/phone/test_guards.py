"""It lets nobody else in."""

import asyncio
import json
import re

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from assistant.phone import pairing
from assistant.phone.remote import MAX_PAGES, REPLACED
from assistant.phone.routes import COOKIE, MAX_CONNECTIONS
from tests.phone.devices import TABLE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def refusal(client, **options):
    with pytest.raises(WSServerHandshakeError) as caught:
        await client.connect(**options)
    return caught.value.status


async def test_the_key_pairs_one_browser_once_and_leaves_the_screen(computer, clients):
    await computer.start(TABLE)
    key, user, rival = computer.key, clients(), clients()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", computer.link)
    assert await user.pair(key) == 200
    assert computer.server.status() == ("The game is on the phone at 127.0.0.1.", False, "", ())
    assert [await rival.pair(key), await rival.pair(""), await refusal(rival)] == [403] * 3
    assert await user.pair(key) == 200  # scanning it again does no harm
    assert (await user.connect()).view["game"]["hand"]


async def test_without_pairing_only_the_pages_own_files_are_served(computer, clients):
    await computer.start(TABLE.replace("Bob", "Zebedee"))
    rival = clients()
    assert "Zebedee" not in await (await rival.request("GET", "/")).text()
    for path in ["/game.clue", "/phone.json", "/..%2fsite.py", "/%2e%2e/demo.clue", "/page/"]:
        assert (await rival.request("GET", path)).status == 404
    for token in ["", "None", computer.key, "é"]:
        assert (await rival.request("GET", "/game", Cookie=f"{COOKIE}={token}")).status == 403


async def test_another_host_or_origin_is_refused_even_with_the_cookie(computer, paired):
    for path in ["/", "/pair", "/game"]:
        assert (await paired.request("GET", path, Host="rival.example", Origin="")).status == 421
    for origin in ["http://rival.example", "null", f"http://127.0.0.1:{computer.port + 1}"]:
        assert await refusal(paired, origin=origin) == 403
    assert (await paired.request("GET", "/game", Origin="")).status == 403


async def test_another_site_cannot_use_up_the_key(computer, clients):
    await computer.start(TABLE)
    client = clients()
    assert await client.pair(Origin="http://rival.example") == await client.pair(Origin="") == 403
    assert await client.pair() == 200


async def test_every_answer_has_a_strict_policy(paired):
    for path in ["/", "/main.js", "/nothing"]:
        headers = (await paired.request("GET", path)).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*", policy)
        assert headers["Cache-Control"] == "no-store"


async def test_the_pairing_outlasts_a_restart_until_a_new_link(computer, paired, clients):
    await computer.stop()
    await computer.start()
    assert computer.link == f"{computer.origin}/"  # no key for a rival to scan
    assert (await paired.connect()).view["game"]
    await computer.stop()
    await computer.start(new_link=True)
    assert await refusal(paired) == 403
    await computer.stop()
    await computer.start()
    assert await refusal(paired) == 403
    assert await clients().pair() == 200


async def test_a_new_link_shuts_out_a_page_that_is_open(computer, paired):
    page = await paired.connect()
    await page.pick("Green", "Rope", by="Cat")
    computer.server.renew()
    await page.socket.send_json(page.tap("Command", "log_turn"))
    assert await page.closed() == WSCloseCode.POLICY_VIOLATION
    assert await refusal(paired) == 403
    assert len(computer.on_disk()) == 1


@pytest.mark.posix
async def test_the_disk_has_only_a_hash_in_a_private_file(paired, home):
    [cookie] = paired.http.cookie_jar
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Strict")
    kept = home / "phone.json"
    assert kept.stat().st_mode & 0o777 == 0o600
    assert cookie.value not in kept.read_text("utf-8")


@pytest.mark.parametrize("text", ["", "[]", "{}", "[" * 100_000], ids=len)
async def test_a_damaged_pairing_file_means_a_new_link(computer, clients, home, text):
    home.mkdir()
    (home / "phone.json").write_text(text, "utf-8")
    await computer.start(TABLE)
    assert await refusal(clients()) == 403
    assert await clients().pair() == 200


async def test_a_new_address_means_a_new_link(computer, paired, home):
    await computer.stop()
    kept = json.loads((home / "phone.json").read_text("utf-8"))
    (home / "phone.json").write_text(json.dumps(kept | {"host": "192.168.1.5"}), "utf-8")
    await computer.start()
    assert computer.key
    assert "address has changed" in computer.server.status().message


async def test_a_pairing_that_cannot_be_saved_works_and_says_so(computer, clients, home):
    (home / "phone.json").mkdir(parents=True)
    await computer.start(TABLE)
    client = clients()
    assert await client.pair() == 200
    assert "could not be saved" in computer.server.status().message
    assert (await client.connect()).view["game"]


async def test_wrong_keys_lock_an_address_out_for_a_while(computer, clients, monkeypatch):
    await computer.start(TABLE)
    client, now = clients(), pairing.monotonic()
    assert [await client.pair("guess") for _ in range(6)] == [403] * 5 + [429]
    assert await client.pair() == 429
    monkeypatch.setattr(pairing, "monotonic", lambda: now + 2 * pairing.LOCKOUT)
    assert await client.pair() == 200


async def test_a_rivals_wrong_keys_lock_out_nobody_else():
    wrong = pairing.WrongKeys()
    for _ in range(pairing.MAX_WRONG_KEYS):
        wrong.add("rival")
    assert (wrong.too_many("rival"), wrong.too_many("user")) == (True, False)


async def test_idle_connections_are_closed_and_the_phone_plays_on(computer, paired):
    page = await paired.connect()
    idle = [
        await asyncio.open_connection("127.0.0.1", computer.port)
        for _ in range(MAX_CONNECTIONS + 8)
    ]
    for reader, _ in idle[:8]:
        assert await asyncio.wait_for(reader.read(), 20) == b""
    assert (await page.do("PickCard", "Green"))["game"]["prompt"]["meaning"].startswith(
        "Bob asks Green"
    )
    assert (await paired.request("GET", "/")).status == 200
    for _, writer in idle:
        writer.close()


async def test_the_oldest_page_gives_way(paired):
    oldest, *others = [await paired.connect(str(n)) for n in range(MAX_PAGES + 1)]
    assert await oldest.closed() == REPLACED
    assert [(await page.do("Command", "hide"))["privacy"] for page in others] == [
        "hidden"
    ] * MAX_PAGES


@pytest.mark.parametrize(
    "junk", [b"\x16\x03\x01hello\r\n\r\n", b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n"], ids=len
)
async def test_a_request_that_is_not_http_gets_an_error(computer, paired, junk):
    reader, writer = await asyncio.open_connection("127.0.0.1", computer.port)
    writer.write(junk)
    assert b" 400 " in await reader.readline()
    writer.close()


async def test_a_request_with_a_body_is_refused(paired):
    assert (await paired.request("POST", "/pair", data=b"x" * 100)).status == 413


async def test_the_page_cannot_name_a_file_quit_or_make_a_link(paired):
    page = await paired.connect()
    for command in ["save_as", "quit", "phone"]:
        assert (await page.do("Command", command))["page"] is None
    for kind in ["Sketch", "NameCard", "Refused"]:
        await page.socket.send_json(page.tap(kind, "ctrl+s"))
        assert (await page.until(lambda view: view["refused"]))["page"] is None


async def test_hidden_games_that_differ_in_secrets_send_the_same_bytes(computer, paired):
    other = TABLE.replace("Plum, White", "Mustard, Rope")
    sent = []
    for game in [TABLE, other]:
        await computer.stop()
        await computer.start(game)
        page = await paired.connect(query="&hidden")
        views = [page.view]
        for intent in [
            ("PickCard", "Green"),
            ("PickCard", "Rope"),
            ("PickPlayer", "Cat"),
            ("Command", "log_turn"),
        ]:
            views.append(await page.do(*intent))
        sent.append(json.dumps([view | {"stamp": ""} for view in views]))
    assert "Bob asks Green" in sent[0]
    assert sent[0] == sent[1]
