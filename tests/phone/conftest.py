import pytest
import pytest_asyncio

from tests.phone.devices import (
    BROWSER_REQUIRED,
    CHROMIUM,
    NO_BROWSER,
    TABLE,
    THRIFTY,
    Computer,
    chromium,
    new_phone,
)
from tests.phone.webkit import NO_WEBKIT, WEBKIT, WEBKIT_REQUIRED, webkit
from tests.phone.wire import Client

# One browser serves every test, so they all run on its loop.
fixture = pytest_asyncio.fixture(loop_scope="session")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if not CHROMIUM:
        (pytest.fail if BROWSER_REQUIRED else pytest.skip)(NO_BROWSER)
    async with chromium(THRIFTY) as running:
        yield running


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def safari():
    if not WEBKIT:
        (pytest.fail if WEBKIT_REQUIRED else pytest.skip)(NO_WEBKIT)
    async with webkit() as running:
        yield running


@fixture
async def computer(tmp_path, caplog):
    computer = Computer(tmp_path / "game.clue")
    yield computer
    await computer.stop()
    assert not caplog.get_records("call"), "the server logged a fault"


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_phone(browser):
    return await new_phone(browser)


@fixture
async def phone(shared_phone, computer):
    """Wiped after each test, which is far quicker than a new one. It must never have thrown."""
    yield shared_phone
    await computer.stop()
    assert await shared_phone.wipe() == []


@fixture
async def spare(browser, computer):
    """A second phone, or one whose clock or network a test means to change."""
    phone = await new_phone(browser)
    yield phone
    await phone.page.context.close()
    assert phone.faults == []


@fixture
async def clients(computer):
    made = []

    def make():
        made.append(Client(computer))
        return made[-1]

    yield make
    for client in made:
        await client.http.close()


@fixture
async def paired(computer, clients):
    """A paired client of a game in which Bob asks next."""
    await computer.start(TABLE)
    client = clients()
    assert await client.pair() == 200
    return client
