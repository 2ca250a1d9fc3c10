"""The dialog that prints an edition."""

import json

from tests.scenes.props import press, scene


def take_from_file(screen, park):
    file = {"name": "a.park.json", "mimeType": "text/plain", "buffer": json.dumps(park).encode()}
    screen.open("workshop")(".shelf input[type=file]").set_input_files(file)


def print_from_sheet(screen):
    """From a park's sheet on the shelf, until its pages are drawn."""
    screen(".park-sheet").wait_for()
    press(screen, "print")
    screen(".print-preview svg").first.wait_for()


def open_printing(screen, tile=0):
    screen.open("workshop")(".park-tile button:has(> .art-menu)").nth(tile).click()
    print_from_sheet(screen)


def print_town(screen):
    """From the first screen's cog."""
    screen.open()
    press(screen, "grown-ups")
    screen(".edition input[type=radio]").last.check()
    press(screen, "print")
    screen(".print-preview svg").first.wait_for()


def choose_outlines(screen):
    screen("button:has(> .art-in-outlines)").click()
    screen(".print-preview .outlines").wait_for()


@scene
def printed_set(screen):
    open_printing(screen)
    yield "print"


@scene
def printed_town(screen):
    print_town(screen)
    yield "print-town"
