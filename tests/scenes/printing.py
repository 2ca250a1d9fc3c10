"""The dialog that prints an edition."""

from tests.scenes.props import press, scene


def print_from_sheet(screen):
    """From a park's sheet on the shelf, until its pages are drawn."""
    screen(".park-sheet").wait_for()
    press(screen, "print")
    screen(".print-preview svg").first.wait_for()


def open_printing(screen, tile=0):
    screen.open("workshop")(".park-tile button:has(> .art-menu)").nth(tile).click()
    print_from_sheet(screen)


def choose_outlines(screen):
    screen("button:has(> .art-in-outlines)").click()
    screen(".print-preview .outlines").wait_for()


@scene
def printed_set(screen):
    open_printing(screen)
    yield "print"
