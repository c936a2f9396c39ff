"""Talking to the server as the page does, with no browser."""

from aiohttp import ClientSession, CookieJar

ENVELOPE = "stamp", "done", "refused"


def whole(part, before):
    if part == {}:
        return before
    if isinstance(part, dict):
        return {name: whole(each, (before or {}).get(name)) for name, each in part.items()}
    if isinstance(part, list):
        earlier = dict(enumerate(before or []))
        return [whole(each, earlier.get(at)) for at, each in enumerate(part)]
    return part


class Client:
    """One browser: it keeps its cookie."""

    def __init__(self, computer):
        self.computer = computer
        self.http = ClientSession(cookie_jar=CookieJar(unsafe=True))

    async def request(self, method, path, data=None, **headers):
        headers = {"Origin": self.computer.origin} | headers
        sent = {name.replace("_", "-"): value for name, value in headers.items() if value}
        url = self.computer.origin + path
        async with self.http.request(method, url, headers=sent, data=data) as response:
            await response.read()
            return response

    async def pair(self, key=None, **headers):
        key = self.computer.key if key is None else key
        return (await self.request("POST", "/pair", Pairing_Key=key, **headers)).status

    async def connect(self, name="one", origin=None, query=""):
        url = f"{self.computer.origin}/game?page={name}{query}"
        page = Page(await self.http.ws_connect(url, origin=origin or self.computer.origin))
        await page.until(lambda view: True)
        return page


class Page:
    def __init__(self, socket):
        self.socket, self.view, self._whole = socket, None, None

    async def until(self, wanted):
        while True:
            self.message = await self.socket.receive_json(timeout=20)
            self._whole = whole(self.message["view"], self._whole)
            self.view = self._whole | {name: self.message[name] for name in ENVELOPE}
            if wanted(self.view):
                return self.view

    def tap(self, *intent):
        return {"number": self.view["done"] + 1, "stamp": self.view["stamp"], "intent": intent}

    async def send(self, tap):
        await self.socket.send_json(tap)
        return await self.until(lambda view: view["done"] >= tap["number"])

    async def do(self, *intent):
        return await self.send(self.tap(*intent))

    async def pick(self, *cards, by=None):
        for card in cards:
            await self.do("PickCard", card)
        if by:
            await self.do("PickPlayer", by)

    async def closed(self):
        """The close code."""
        async for _ in self.socket:
            pass
        return self.socket.close_code
