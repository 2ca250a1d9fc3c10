import pytest

from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.web.typeface import typeface_files
from tests.servers import BLUE, RED

_MEASURED_AND_DRAWN = """(name) => {
  const drawn = name.cloneNode(true);
  drawn.style.cssText = "position: fixed; white-space: nowrap; font-size: 12px";
  document.body.append(drawn);
  return [name.style.getPropertyValue("--whole") * 12, drawn.getBoundingClientRect().width];
}"""


def fonts_in(screen, selector):
    """Those that the browser really drew with."""
    tools = screen.context.new_cdp_session(screen.page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return [font["familyName"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]]


@pytest.mark.slow
@pytest.mark.one_screen
def test_our_languages_are_set_in_the_typeface_and_other_scripts_in_the_systems(screen):
    players = RED | {"name": "Zoë Groß Íñigo Œ"}, BLUE | {"name": "Маша"}
    screen.start(*players).open_game().ready()
    assert fonts_in(screen, ".panel.car-red .fitted") == ["Fredoka One"]
    assert "Fredoka One" not in fonts_in(screen, ".panel.car-blue .fitted")


def test_the_typeface_has_every_letter_of_our_languages(screen):
    lines = [line for language in languages() for line in catalogue(language).lines.values()]
    # These signs are the terminal's.
    letters = "".join(set(f"{lines}\N{MINUS SIGN}") - set("★⌂←→"))
    screen.open()(".home").wait_for()
    screen("main").evaluate("(main, letters) => { main.textContent = letters; }", letters)
    screen("main").bounding_box()
    assert fonts_in(screen, "main") == ["Fredoka One"]


@pytest.mark.slow
def test_the_site_keeps_the_typeface_and_its_licence_for_when_there_is_no_host(new_screen, site):
    screen = new_screen(site)
    screen.open().installed()
    site.stop()
    screen.expects_failed_requests = True
    screen.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
    screen.start(RED, BLUE).open_game().ready()
    assert fonts_in(screen, ".panel.car-red .fitted") == ["Fredoka One"]
    assert b"typeface-licence.txt" in site.files["licences.txt"]
    assert any(name.endswith("/typeface-licence.txt") for name in site.files)


@pytest.mark.slow
@pytest.mark.parametrize("arrives", [True, False])
def test_names_are_measured_in_the_font_that_shows_them_if_ours_is_late_or_lost(screen, arrives):
    held = []
    screen.expects_failed_requests = True
    screen.page.route("**/typeface.ttf", lambda route: held.append(route))
    screen.start(RED | {"name": "Wilhelmina"}, BLUE)
    with screen.page.expect_response("**/art.json"):
        screen.page.goto(f"{screen.server.page_url}/#game={screen.api.game}", wait_until="commit")
    assert screen("main").inner_text() == ""
    screen.page.unroute_all() if arrives else held[0].abort()
    if not arrives:
        screen.page.route("**/typeface.ttf", lambda route: route.abort())
    screen.ready()
    name = ".panel.car-red .fitted"
    assert (fonts_in(screen, name) == ["Fredoka One"]) == arrives
    measured, drawn = screen(name).evaluate(_MEASURED_AND_DRAWN)
    assert measured == pytest.approx(drawn, abs=0.5)


def test_the_licence_bears_the_notice_that_is_in_the_font():
    font, licence = typeface_files().values()
    notice = licence.decode().splitlines()[0].partition(". ")[2].removesuffix(".")
    assert notice.encode("utf-16-be") in font
    assert b"SIL OPEN FONT LICENSE Version 1.1" in licence
