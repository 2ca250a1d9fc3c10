"""The site as it is built, on a plain static host."""

import json
import threading

import pytest
from playwright.sync_api import expect

from monopoly_junior.offline.site import site_files
from tests import layout
from tests.command import run
from tests.servers import BLUE, RED, wait_until
from tests.site.building import with_game_file

slow = pytest.mark.slow


@pytest.fixture
def backend(site):
    return site


def build_of(screen):
    return screen("body").get_attribute("data-build")


def press_play(screen):
    screen.tap(screen.button("Play"))
    screen.follow_game()
    screen.ready()


@slow
def test_once_installed_it_plays_a_whole_game_with_no_host_and_the_record_replays(
    screen, site, tmp_path
):
    screen.open().installed()
    site.stop()
    screen.expects_failed_requests = True
    screen.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
    screen.open().choose("Short game")
    press_play(screen)
    screen.play_to_the_end()
    with screen.page.expect_download() as download:
        screen.button("Download the game's record").tap()
    download.value.save_as(record := tmp_path / "record.json")
    replayed = run("replay", record, "--json")
    assert json.loads(replayed.stdout) == screen.state()
    expect(screen(".total")).to_have_text([f"${cash}" for cash in screen.state()["cash"]])


@pytest.mark.slow
def test_what_needs_a_server_is_not_shown_but_for_one_line(screen):
    screen.open().installed().choose("Blue: Gentle robot")
    expect(screen.button("A person here")).to_be_visible()
    expect(screen.button("Another device")).to_have_count(0)
    screen.choose("Close", "For grown-ups")
    expect(screen("dialog")).to_contain_text("Ready to play with no network.")
    expect(screen("dialog")).to_contain_text("To play together on several devices")
    screen.choose("Close")
    expect(screen.button("Join a game")).to_have_count(0)
    press_play(screen)
    screen.choose("Menu")
    expect(screen.button("Finish and count")).to_be_visible()
    expect(screen.button("Invite")).to_have_count(0)


@slow
def test_a_browser_would_install_it_and_the_served_game(new_screen, server):
    for screen in new_screen(), new_screen(server):
        screen.open()(".home").wait_for()
        found = screen.context.new_cdp_session(screen.page).send("Page.getAppManifest")
        manifest = found["manifest"]
        assert (found["errors"], manifest["startUrl"]) == ([], f"{screen.server.page_url}/")
        assert json.loads(found["data"])["display"] == "fullscreen"
        icons = [icon["url"] for icon in manifest["icons"]]
        icons.append(screen("link[rel=apple-touch-icon]").evaluate("(link) => link.href"))
        width = """async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return image.width;
        }"""
        assert {screen.page.evaluate(width, icon) for icon in icons} == {180, 192, 512}


@slow
def test_a_move_is_stored_before_any_of_it_is_shown(screen):
    """While storage is held up by another tab, the die shows nothing."""
    screen.start(RED, BLUE).open_game().ready()
    hold = """async (name) => {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => { opening.onsuccess = resolve; });
      const store = opening.result.transaction("texts", "readwrite").objectStore("texts");
      const busy = () => { if (!window.letGo) store.get("stamp").onsuccess = busy; };
      busy();
    }"""
    other = screen.other_tab.page
    other.evaluate(hold, other.evaluate("indexedDB.databases().then(([{ name }]) => name)"))
    screen.tap()
    screen.page.evaluate(
        "async () => { for (let n = 30; n--; ) await new Promise(requestAnimationFrame) }"
    )
    expect(screen("[role=log]")).not_to_contain_text("Ada rolls")
    other.evaluate("window.letGo = true")
    screen.expect_told("Ada rolls")
    screen.page.close()
    assert screen.version() == 1


@slow
def test_two_tabs_that_roll_at_once_make_one_move_and_both_show_it(screen):
    first = screen.start(RED, BLUE).open_game().page
    screen.ready()
    screen.page = second = screen.context.new_page()
    screen.open_game().ready()
    listen = (
        'new BroadcastChannel("go").onmessage = () => document.querySelector(".die").click(); 0'
    )
    for tab in first, second:
        tab.evaluate(listen)
    screen.other_tab.page.evaluate('new BroadcastChannel("go").postMessage(0)')
    for tab in first, second:
        expect(tab.locator("[role=log]")).to_contain_text("Ben, roll to see who starts!")
    told = [
        tab.locator("[role=log] p", has_text="Ada rolls").inner_text() for tab in (first, second)
    ]
    (action,) = screen.api.get("/record").json()["actions"]
    assert told == [f"Ada rolls {action['roll']}."] * 2


@slow
def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(screen, site):
    screen.start(RED, BLUE).open_game().ready()
    (worker,) = screen.page.workers
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    screen.tap()
    expect(screen(".unsaved")).to_contain_text("This device is full")
    screen.expect_told("Ben, roll to see who starts!")
    assert screen.version() == 0
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    screen.tap()
    expect(screen(".unsaved")).to_have_count(0)
    assert screen.version() == 2


@slow
def test_with_storage_blocked_it_says_so_and_plays(screen, site):
    block = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };\n'
    name = next(name for name in site.files if name.endswith("local/storage.js"))
    site.files[name] = block.encode() + site.files[name]
    screen.expects_failed_requests = True
    screen.context.add_init_script("delete Navigator.prototype.serviceWorker")
    screen.open()
    expect(screen(".unsaved")).to_contain_text("does not let the game be saved")
    screen.choose("Close")
    press_play(screen)
    screen.tap()
    screen.expect_told("Red rolls")
    screen.choose("Menu", "First screen")
    expect(screen.button("Continue")).to_be_visible()


@slow
def test_play_tapped_early_shows_real_progress_and_a_broken_download_goes_on(screen, site):
    network_is_back = threading.Event()

    def spoil(name, content):
        broken = name.endswith("python.bin") and not network_is_back.is_set()
        return content[: len(content) // 2] if broken else content

    site.spoil, screen.expects_failed_requests = spoil, True
    screen.open().tap(screen.button("Play"))
    progress = "+document.querySelector('[role=progressbar]')?.ariaValueNow"
    screen.page.wait_for_function(f"() => {progress} > 10 && {progress} < 80", polling=1)
    expect(screen(".starting-up")).to_contain_text("The download broke off.")
    assert layout.faults_at(screen) == []
    network_is_back.set()
    screen.follow_game()
    screen.installed()
    assert len(screen.other_tab.ask("games")) == 1


@slow
def test_continue_tapped_after_new_game_while_the_engine_loads_is_the_one_that_counts(screen, site):
    may_load = threading.Event()
    site.spoil = lambda name, content: (name.endswith(".bin") and may_load.wait(), content)[1]
    old = screen.api.start()["id"]
    screen.open().choose("New game")
    screen.tap(screen.button("Continue"))
    screen.expect_in_game(old)
    may_load.set()
    screen.ready()
    screen.expect_in_game(old)


@slow
def test_a_page_whose_own_files_did_not_arrive_starts_again(screen, site):
    name = next(name for name in site.files if name.endswith("home/home.js"))
    content, screen.expects_failed_requests = site.files.pop(name), True
    screen.open()
    expect(screen(".sorry:visible")).to_contain_text("The download broke off.")
    site.files[name] = content
    expect(screen.button("Play")).to_be_visible()


@slow
def test_a_browser_that_is_too_old_gets_a_sentence_in_its_language(new_screen):
    screen = new_screen(locale="de-AT")
    screen.context.add_init_script("delete window.DecompressionStream")
    expect(screen.open()("main")).to_contain_text("Dieser Browser ist zu alt", use_inner_text=True)
    expect(screen(".sorry:visible")).to_have_count(1)


def arrival(screen):
    """Looks for a new build, and gives how its installing ended."""
    return screen.page.evaluate("""async () => {
      const found = await (await navigator.serviceWorker.getRegistration()).update();
      const next = found.installing ?? found.waiting;
      while (next?.state === "installing") await new Promise((go) => { next.onstatechange = go; });
      return next?.state;
    }""")


@slow
def test_a_new_build_arrives_whole_or_not_at_all_and_takes_over_between_games(
    screen, site, packed_engine
):
    screen.start(RED, BLUE).open_game().installed().ready()
    old, playing = build_of(screen), screen.page
    site.files = site_files(with_game_file(packed_engine, "news.py", b""))
    site.spoil = lambda name, content: content[::-1] if name.endswith("game.bin") else content
    screen.expects_failed_requests = True
    assert arrival(screen) == "redundant"
    site.spoil, site.asked = lambda name, content: content, []
    assert arrival(screen) == "installed"
    assert [name for name in site.asked if name.endswith(("python.bin", "library.bin"))] == []

    playing.reload()
    screen.ready()
    screen.page = screen.context.new_page()
    screen.open()(".home").wait_for()
    screen.page.reload()
    assert build_of(screen) == playing.locator("body").get_attribute("data-build") == old
    screen.page.close()

    site.stop()
    screen.page = playing
    screen.tap()
    screen.expect_told("Ada rolls")
    screen.choose("Menu", "First screen")
    expect(screen("body")).not_to_have_attribute("data-build", old)
    screen.tap(screen.button("Continue"))
    screen.ready()
    assert screen.version() == 1
    wait_until(lambda: len(screen.page.evaluate("caches.keys()")) == 1)


@slow
def test_a_deleted_profile_is_nowhere_in_the_browsers_storage(screen):
    screen.open().installed()
    before, listed, after = screen.page.evaluate(
        """async (ada) => {
          const styles = document.querySelector("link[rel=stylesheet]").href;
          const folder = new URL("js/backend/local/", styles);
          const { localBackend: backend } = await import(`${folder}local.js`);
          const { inTransaction } = await import(`${folder}storage.js`);
          const { storedProfiles } = await import(`${folder}keeping.js`);
          const stored = async () => [...(await inTransaction((all) => all.all())).values()].join();
          const players = [ada, { car: "blue", bot: "gentle" }];
          const rest = { rules: {}, own_die: false, banker: null, minutes: null };
          const game = await backend.startGame({ players, edition: "classic", ...rest });
          await backend.room(game, new AbortController().signal).meet(0, "her-first-fee");
          await backend.savePreferences({ setup: { places: players } });
          const seen = [await stored(), [await backend.profiles(), await storedProfiles()]];
          await backend.deleteProfile(ada.profile);
          return [...seen, await stored()];
        }""",
        {"car": "red", "name": "Adalind", "driver": "granny", "profile": "a" * 16},
    )
    assert listed[0] == listed[1] != []
    for word in "Adalind", "granny", "her-first-fee":
        assert (word in before, word in after) == (True, False)
