import pytest
import pytest_asyncio

from tests.phone.conftest import browser  # noqa: F401
from tests.site.hosts import Host, built_site, own_phone


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):  # noqa: F811 (with no browser, a build would be wasted)
    return built_site(tmp_path_factory)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser, host):  # noqa: F811
    """One that has never seen the site. Its page must never have thrown."""
    phone = await own_phone(browser)
    yield phone
    await phone.page.context.close()
    assert phone.faults == []
