import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import launch, viewport
from harness.servers import Server
from harness.static_host import StaticHost
from tests.browser.phone import IN_THE_PAGE, Phone
from tests.browser.puppet import Puppet
from tests.browser.sites import Exported, Served

# Patience only keeps a failure from hanging.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # Each test starts Pyodide afresh, and would be over before optimising it paid off.
        yield launch(playwright, "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up")


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served") / "games.db") as server:
        yield Served(server)


@pytest.fixture
def exported(export_folder):
    with StaticHost(export_folder) as host:
        yield Exported(host)


@pytest.fixture
def site(request):
    """The server. A test that is marked `on_both_sites` also runs against the export."""
    return request.getfixturevalue(getattr(request, "param", "served"))


@pytest.fixture
def new_phone(browser):
    """Phones with nothing remembered. A script error on any of them fails the test."""
    phones = []

    def make(site, size="phone", script="", **options):
        context = browser.new_context(
            viewport=viewport(size), **{"locale": "en-GB", "reduced_motion": "reduce", **options}
        )
        context.add_init_script(IN_THE_PAGE + script)
        phones.append(Phone(context.new_page(), site))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone, site):
    return new_phone(site).open()


@pytest.fixture
def puppet(new_phone):
    return lambda first, **options: Puppet(new_phone(None).page, first, **options)
