import pytest
from playwright.sync_api import expect

from tests.layout import TIGHT_SIZES
from tests.scenes.props import FOUR
from tests.screens import PHONE

DRAW = """async (cut) => {
  const modules = `/static/${document.body.dataset.build}/js`;
  const { BoardView } = await import(`${modules}/board/board.js`);
  const { box } = await import(`${modules}/model/box.js`);
  const { classic } = box.editions;
  const board = cut ? { ...cut, spaces: classic.spaces.slice(0, cut.cells.length) } : classic;
  document.querySelector("main").replaceChildren(new BoardView(board).element);
}"""
EDGES = ("left", "right"), ("top", "bottom")
RING_OF_EIGHT = {
    "columns": 3,
    "rows": 3,
    "cells": [[2, 2], [1, 2], [0, 2], [0, 1], [0, 0], [1, 0], [2, 0], [2, 1]],
}


@pytest.mark.slow
def test_an_edition_of_any_size_is_drawn_with_no_game_behind_it(screen):
    screen.open()(".home").wait_for()
    for board, count, far_corner in (None, 32, 16), (RING_OF_EIGHT, 8, 4):
        screen.page.evaluate(DRAW, board)
        tiles = screen(".wide .tile")
        expect(tiles).to_have_count(count)
        expect(tiles.nth(2).locator(".name, .price")).to_have_text(["Balloon Stand", "1"])
        go, far = tiles.first.bounding_box(), tiles.nth(far_corner).bounding_box()
        assert (go["x"] + go["width"], go["y"] + go["height"]) == (1024, 768)
        assert (far["x"], far["y"]) == (0, 0)
        expect(screen(".booth, .car, .doubled")).to_have_count(0)
    assert [url for url in screen.requests if "/games/" in url] == []


# Every amusement has a booth and a fee of two digits.
_CROWDED = """async () => {
  const modules = `/static/${document.body.dataset.build}/js`;
  const { BoardView } = await import(`${modules}/board/board.js`);
  const { box } = await import(`${modules}/model/box.js`);
  const view = new BoardView(box.editions.classic);
  document.querySelector("main").replaceChildren(view.element);
  view.fit();
  const owned = { owner: { car: "red", name: "Ada" }, fee: 10 };
  view.lay(view.marks.map((mark, n) => ({ ...mark, ...(view.board.spaces[n].colour && owned) })));
  const boxes = (plot) => ["band", "picture", "price", "booth"]
    .map((part) => [part, plot.querySelector(`.${part}`)?.getBoundingClientRect()]);
  return view.plots.map((plot, n) => ({
    reckoned: view.plotOf(n),
    plot: plot.getBoundingClientRect(),
    ...Object.fromEntries(boxes(plot)),
  }));
}"""


def meet(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.1 and down > 0.1


@pytest.mark.slow
def test_bands_are_bare_pairs_join_and_the_picture_is_the_largest_thing(screen):
    screen.open()(".home").wait_for()
    for size in TIGHT_SIZES:
        screen.resize(size)
        spaces = screen.page.evaluate(_CROWDED)
        for space in spaces:
            plot, reckoned = space["plot"], space["reckoned"]
            middle = plot["x"] + plot["width"] / 2, plot["y"] + plot["height"] / 2
            assert (reckoned["x"], reckoned["y"]) == pytest.approx(middle, abs=0.5)
        amusements = [space for space in spaces if space["band"]]
        for space in amusements:
            band, picture = space["band"], space["picture"]
            assert min(band["width"], band["height"]) >= 11
            drawn = min(picture["width"], picture["height"]) ** 2
            for mark in space["price"], space["booth"]:
                assert not meet(band, mark)
                assert drawn > 2 * mark["width"] * mark["height"]
        for first, second in zip(amusements[::2], amusements[1::2], strict=True):
            a, b = first["band"], second["band"]
            gaps = [max(a[lo], b[lo]) - min(a[hi], b[hi]) for lo, hi in EDGES]
            assert max(gaps) == pytest.approx(0, abs=0.1)


def test_a_fee_is_a_ticket_on_the_board_and_in_the_close_up(screen):
    screen.start(faces=[6, 1]).after(2).ready()
    expect(screen(".board .ticket")).to_have_text([f"\N{MINUS SIGN}{fee}" for fee in (2, 2, 3)])
    expect(screen(".board .price")).to_have_count(16)
    screen.tap(screen(".tile").nth(8))
    expect(screen(".close-up :is(.ticket, .price)")).to_have_text(["\N{MINUS SIGN}2"])


_CASH_UNDER_A_CAR = """async () => {
  const modules = `/static/${document.body.dataset.build}/js/model`;
  const [{ park }, { measure }, { box }] = await Promise.all(
    ["parking", "geometry", "box"].map((name) => import(`${modules}/${name}.js`)),
  );
  const view = document.querySelector(".board-view").getBoundingClientRect();
  const measures = measure(box.editions.classic, view.width, view.height);
  const figures = [...document.querySelectorAll(".cash")].map((cash) => {
    const range = new Range();
    range.selectNodeContents(cash);
    return range.getBoundingClientRect();
  });
  return [...measures.cells.keys()].filter((space) => {
    const [{ x, y, size }] = park({ position: [space], to_move: 0 }, measures).spots;
    // A line of text has room above and below its figures.
    return figures.some(
      (text) =>
        Math.abs(text.x + text.width / 2 - view.x - x) < (size + text.width) / 2 &&
        Math.abs(text.y + text.height / 2 - view.y - y) < (size + text.height * 0.6) / 2,
    );
  });
}"""


@pytest.mark.slow
def test_no_car_stands_on_anybodys_cash(screen):
    screen.start(*FOUR, faces=[6, 1, 1, 1]).after(4).ready()
    covered = {}
    for size in *TIGHT_SIZES, PHONE:
        screen.resize(size)
        covered[size] = screen.page.evaluate(_CASH_UNDER_A_CAR)
    assert {size: spaces for size, spaces in covered.items() if spaces} == {}
