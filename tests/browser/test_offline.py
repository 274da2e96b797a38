"""What goes wrong with no server: no signal, a new build, lost storage, no WebAssembly."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from ride_the_bus import Game
from ride_the_bus.offline.export import site_files
from ride_the_bus.offline.folder import write_folder
from ride_the_bus.offline.runtime import read_runtime
from ride_the_bus.ui.words.language import _, language_names, speaking
from tests.browser.phone import accessibility_faults

CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({url}) => url);
}"""


@pytest.fixture
def site(exported):
    return exported


def is_told(phone, text):
    expect(phone.page.locator("#notice")).to_contain_text(text, timeout=60_000)


def go_offline(phone):
    phone.site.host.is_reachable = False
    phone.page.context.set_offline(True)
    browser_of(phone).send("Network.clearBrowserCache")


def browser_of(phone):
    return phone.page.context.new_cdp_session(phone.page)


def origin_of(phone):
    return "http://" + urlsplit(phone.page.url).netloc


def publish_again(host, folder, rooms_url):
    """Another build of the same game."""
    python = next(host.folder.glob("static/*/python.bin")).read_bytes()
    write_folder(folder, site_files(read_runtime(None), python, rooms_url))
    host.folder = folder


def hold_back(phone, pattern):
    """Requests that fit get no answer until the function returned is called."""
    held = []
    phone.page.context.route(pattern, lambda route: held.append(route))
    return lambda: phone.page.context.unroute(pattern)


def test_a_game_is_begun_online_and_finished_offline_after_a_reload(phone):
    is_told(phone, "Ready to play offline")
    downloads = [name for name, _size in phone.site.host.sent if name != "index.html"]
    assert len(downloads) == len(set(downloads))
    phone.deal("Classic", 2).move("Red")
    before = phone.table
    go_offline(phone)
    phone.reload()
    assert phone.table == before
    phone.play_until("results")
    phone.menu("History")
    with phone.page.expect_download() as download:
        phone.tap("Download the record")
    assert Game.replay(json.loads(download.value.path().read_text())).state["stage"] == "over"

    phone.open("/settings")
    for language in language_names():
        phone.page.locator("#language").select_option(language)
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        with speaking(language):
            expect(phone.page.locator("h1")).to_have_text(_("Settings"))
    phone.open("/help")
    with speaking(language):
        expect(phone.page.locator("h1")).to_have_text(_("How to play"))


def test_a_host_may_add_a_strict_policy_of_its_own(new_phone, site):
    site.host.policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
    phone = new_phone(site, locale="fr").open()
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    expect(phone.page.locator("#screen")).to_have_css("display", "flex")
    assert all("inline" in complaint for complaint in phone.errors)
    phone.errors.clear()


def test_the_first_screen_is_in_the_visitors_language_and_an_early_deal_waits(new_phone, site):
    phone = new_phone(site, locale="de-AT")
    release = hold_back(phone, "**/worker/main.js")
    phone.page.goto(site.address("/"))
    expect(phone.page.locator("#screen")).to_have_attribute("lang", "de")
    phone.page.get_by_role("radio", name="5", exact=True).check()
    with speaking("de"):
        phone.tap(_("Deal"))
        is_told(phone, _("One moment: the game goes on as soon as it has loaded."))
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    assert accessibility_faults(phone.page) == []
    release()
    site.wait_until_ready(phone.page)
    expect(phone.page.locator(".scores .name")).to_have_count(5)


def test_after_a_reload_the_saved_screen_is_painted_before_python_runs(new_phone, site):
    phone = new_phone(site, script="if (sessionStorage.stopped) Worker = class {postMessage() {}}")
    phone.open().deal().move("Red")
    before = phone.table
    phone.page.evaluate("sessionStorage.stopped = true")
    phone.page.reload()
    assert phone.table == before


def test_a_new_build_runs_on_the_next_visit_and_opens_the_saved_game(phone, tmp_path):
    is_told(phone, "Ready to play offline")
    expect(phone.button("Use your own phones")).to_have_count(0)
    phone.deal().move("Red")
    before, host = phone.table, phone.site.host
    publish_again(host, tmp_path, "https://rooms.example/")
    host.sent.clear()
    phone.open()
    expect(phone.button("Use your own phones")).to_have_attribute("href", "https://rooms.example/")
    is_told(phone, "Ready to play offline")
    assert not [name for name, _size in host.sent if "pyodide" in name]
    builds = {url.split("/")[6] for url in phone.page.evaluate(CACHED) if "/static/" in url}
    assert builds == {folder.name for folder in (tmp_path / "static").iterdir()}
    go_offline(phone)
    phone.open().move("Resume")
    assert phone.table == before


def before_python(phone, address):
    """Open an address, and give the function that lets Python start."""
    phone.page.evaluate("sessionStorage.held = true")
    phone.page.goto(address)
    return lambda: phone.page.evaluate("sessionStorage.held = ''; startPython()")


HELD_PYTHON = """;if (location.host && sessionStorage.held) {
  const {postMessage} = Worker.prototype, held = [];
  Worker.prototype.postMessage = function (message) { held.push([this, message]); };
  window.startPython = () => {
    Worker.prototype.postMessage = postMessage;
    for (const [worker, message] of held) worker.postMessage(message);
  };
}"""


def waits(phone):
    phone.sees("Loading the game")
    expect(phone.page.locator("#screen :is(button, a)")).to_have_count(0)


def test_a_shared_link_shows_its_own_screen_or_one_that_waits(new_phone, site):
    phone = new_phone(site, script=HELD_PYTHON)
    phone.page.goto(site.address("/") + "licences/README.txt")
    for query in ("/family=&utm_source=x", "%2Ffamily=&fbclid=y", "utm_source=x&%2Ffamily="):
        before_python(phone, f"{site.address('/')}?{query}")
        expect(phone.page.get_by_role("radio", name="Family")).to_be_checked()
    start = before_python(phone, site.address("/") + "?%2Fsetup%3Fgame=classic&aces=low&utm_id=1")
    waits(phone)
    start()
    phone.sees("Classic, changed in 1 place")
    phone.sees("Aces low")


def test_the_first_visit_after_an_update_waits_and_then_offers_the_saved_game(
    new_phone, site, tmp_path
):
    phone = new_phone(site, script=HELD_PYTHON).open().deal("Family", 2)
    publish_again(site.host, tmp_path, "https://rooms.example/")
    start = before_python(phone, site.address("/") + "?utm_source=x")
    waits(phone)
    start()
    expect(phone.button("Resume")).to_be_visible()


def test_if_a_new_build_does_not_arrive_the_old_one_runs(phone, tmp_path):
    is_told(phone, "Ready to play offline")
    phone.deal().move("Red")
    before, host = phone.table, phone.site.host
    publish_again(host, tmp_path, "https://rooms.example/")
    for missing in ("js/app.js", "python.bin"):
        host.replaced = {missing: None}
        phone.page.goto(phone.site.address("/"), wait_until="commit")
        phone.site.wait_until_ready(phone.page)
        expect(phone.button("Use your own phones")).to_have_count(0)
        phone.move("Resume")
        assert phone.table == before
    host.replaced = {}
    expect(phone.open().button("Use your own phones")).to_be_visible()


def test_cleared_storage_gives_a_clean_start(phone):
    is_told(phone, "Ready to play offline")
    phone.deal().move("Red")
    clear = {"origin": origin_of(phone), "storageTypes": "all"}
    browser_of(phone).send("Storage.clearDataForOrigin", clear)
    phone.reload()
    phone.sees("There is no game at this address")
    phone.tap("To the first screen")
    is_told(phone, "Ready to play offline")
    expect(phone.button("Deal")).to_be_visible()
    expect(phone.button("Resume")).to_have_count(0)
    phone.deal().move("Red")


def change_worker(host, script):
    source = next(host.folder.glob("static/*/worker/main.js")).read_bytes()
    host.replaced["worker/main.js"] = script.encode() + source


def test_full_storage_is_named_and_turns_no_card(new_phone, site):
    # The deal fits, and the first call does not.
    change_worker(
        site.host,
        """const {put} = IDBObjectStore.prototype;
        let writes = 0;
        IDBObjectStore.prototype.put = function (...values) {
          if (++writes === 2) throw new DOMException("", "QuotaExceededError");
          return put.apply(this, values);
        };""",
    )
    phone = new_phone(site).open().deal()
    phone.tap("Red")
    is_told(phone, "storage is full")
    phone.sees("no card was turned")
    expect(phone.cards).to_have_count(0)
    phone.move("Red")
    expect(phone.cards).to_have_count(1)


def test_play_goes_on_with_no_storage_at_all(new_phone, site):
    forbid = """for (const name of ["indexedDB", "localStorage", "caches"])
      Object.defineProperty(self, name, {get() { throw new DOMException("", "SecurityError"); }});
    """
    change_worker(site.host, forbid)
    phone = new_phone(site, script=f";{forbid}").open()
    is_told(phone, "lets nothing be saved")
    phone.deal().move("Red")
    expect(phone.cards).to_have_count(1)


FAULTS = {
    "blocked": (
        lambda host: setattr(host, "policy", "default-src 'self'"),
        "needs WebAssembly",
    ),
    "missing": (lambda host: change_worker(host, "delete self.WebAssembly;"), "needs WebAssembly"),
    "too-old": (lambda host: change_worker(host, "delete self.DecompressionStream;"), "too old"),
    "no-scripts": (lambda host: host.replaced.update({"app.js": None}), "could not be downloaded"),
    "wrong-type": (lambda host: host.types.update({".wasm": "text/plain"}), "with the wrong type"),
    "not-found": (lambda host: host.replaced.update({".wasm": None}), "could not be downloaded"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_webassembly_that_cannot_run_gets_a_message_with_the_cause(new_phone, site, fault):
    misbehave, message = FAULTS[fault]
    misbehave(site.host)
    phone = new_phone(site)
    phone.page.goto(site.address("/"))
    is_told(phone, message)
    expect(phone.button("Try again")).to_be_visible()
    phone.errors.clear()  # The browser complains too.


def test_the_watchdog_speaks_when_pyodide_hangs_and_nothing_broken_is_kept(new_phone, site):
    site.host.replaced[".wasm"] = b"not WebAssembly"
    phone = new_phone(site)
    phone.page.clock.install()
    with phone.page.expect_console_message(lambda said: "instantiation failed" in said.text):
        phone.page.goto(site.address("/"))
    phone.page.clock.fast_forward(10_000)
    is_told(phone, "The game is not starting")
    assert not [url for url in phone.page.evaluate(CACHED) if url.endswith(".wasm")]


def test_either_site_can_be_installed(new_phone, served, exported):
    for site in (served, exported):
        phone = new_phone(site)
        phone.page.goto(site.address("/family"))
        found = browser_of(phone).send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == site.address("/")
        for icon in json.loads(found["data"])["icons"]:
            assert phone.page.request.get(f"{found['url'].rpartition('/')[0]}/{icon['src']}").ok


def test_a_tab_on_the_old_build_reloads_when_the_new_one_saves(phone, tmp_path):
    phone.deal()
    publish_again(phone.site.host, tmp_path, "https://rooms.example/")
    with phone.page.expect_navigation():
        new_tab = phone.another_tab()
        new_tab.move("Red")
    phone.site.wait_until_ready(phone.page)
    build = new_tab.page.locator("#screen").get_attribute("data-assets")
    expect(phone.page.locator("#screen")).to_have_attribute("data-assets", build)
    expect(phone.cards).to_have_count(1)


def test_pyodide_can_tell_an_ipad_from_a_mac(new_phone, site):
    ipad = ';Object.defineProperty(navigator, "maxTouchPoints", {value: 5});'
    [worker] = new_phone(site, script=ipad).open().page.workers
    assert worker.evaluate("navigator.maxTouchPoints") == 5
