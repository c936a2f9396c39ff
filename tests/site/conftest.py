import pytest
import pytest_asyncio

from tests.phone.conftest import browser, safari  # noqa: F401
from tests.site.hosts import Host, OwnPhone, OwnWebKit, built_site, own_phone
from tests.site.warm import WIPE, warm_copy

fixture = pytest_asyncio.fixture(loop_scope="session")
lasting = pytest_asyncio.fixture(scope="session", loop_scope="session")


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):  # noqa: F811 (with no browser, a build would be wasted)
    return built_site(tmp_path_factory)


@pytest.fixture
def real_host(site):
    """Of the site just as it was built."""
    host = Host(site)
    yield host
    host.stop()


@fixture
async def new_phone(browser):  # noqa: F811
    """One that has never seen the site. Its page must never have thrown."""
    phone = await own_phone(browser)
    yield phone
    await phone.page.context.close()
    assert phone.faults == []


@pytest.fixture(scope="session")
def hosts(site, tmp_path_factory):
    """One for each engine, since a test may publish a new release."""
    folder = warm_copy(site, tmp_path_factory.mktemp("warm"))
    hosts = {"phone": Host(folder), "webkit_phone": Host(folder)}
    yield hosts
    for host in hosts.values():
        host.stop()


@pytest.fixture
def host(hosts, request):
    chosen = request.node.callspec.params if "either" in request.fixturenames else {}
    return hosts[chosen.get("either", "phone")]


@lasting
async def warm_chromium(browser, hosts):  # noqa: F811
    host = hosts["phone"]
    keeper = (await own_phone(browser)).page
    await keeper.goto(f"{host.link}warm.html")
    first = await OwnPhone(await keeper.context.new_page()).open(host.link)
    await first.page.close()
    await keeper.evaluate(WIPE)
    return keeper


@fixture
async def phone(warm_chromium):
    """It has the site, but no games."""
    phone = OwnPhone(await warm_chromium.context.new_page())
    yield phone
    for page in warm_chromium.context.pages[1:]:
        await page.close()
    assert await warm_chromium.evaluate(WIPE) + phone.faults == []


@lasting
async def warm_webkit(safari, hosts):  # noqa: F811
    host = hosts["webkit_phone"]
    keeper = await safari.call("GET", "/window")
    await safari.new_window()
    await safari.go(f"{host.link}warm.html")
    await safari.call("POST", "/window", handle=keeper)
    await safari.call("POST", "/window/rect", x=640, y=0)  # out from under the new one
    return await OwnWebKit(safari.http, safari.session).open(host.link)


@fixture
async def webkit_phone(warm_webkit, host):
    await warm_webkit.go(host.blank)
    await warm_webkit.run(WIPE)
    yield warm_webkit
    assert not await warm_webkit.run("() => window.faults")


@pytest.fixture(params=["phone", "webkit_phone"], ids=["chromium", "webkit"])
def either(request):
    """A phone of each engine."""
    return request.getfixturevalue(request.param)
