"""The report and the environment, on a park with its own pictures, cards and a picnic."""

import json

import numpy as np
import pytest

from monopoly_junior.lab import simulate
from monopoly_junior.lab.environment import env
from tests.odd_parks import PHOTO, PICNIC, our_street


@pytest.fixture
def park_file(tmp_path):
    file = tmp_path / "street.park.json"
    file.write_text(json.dumps(our_street()), encoding="utf-8")
    return file


def test_the_report_shows_the_cards_and_holds_each_picture_once(park_file):
    results = simulate(2, 20, seed=1, edition=park_file, backend="python", workers=2)
    page = results.to_html()
    assert results.landings[PICNIC] > 0
    assert results.earnings[PICNIC] == 0
    assert page.count(our_street()["pictures"][PHOTO]["photo"]) == 1
    # On its space, and on its card.
    assert page.count(f'href="#own-{PHOTO}"') == 2
    assert 'style="stroke:var(--blue)" stroke-width="55" d="M500 550h.1"' in page
    assert "Pay 3<small>Ice cream &lt;3</small>" in page
    assert "Collect 2</span><b>&times;2</b>" in page
    assert "they hand out 1 more than they take" in page


def test_the_environment_plays_and_tells_them_with_the_classics_spaces(park_file):
    game, usual, story = env(edition=park_file, render_mode="ansi"), env(), ""
    assert game.observation_space("player_0") == usual.observation_space("player_0")
    assert game.action_space("player_0") == usual.action_space("player_0")
    for seed in range(10):
        game.reset(seed=seed)
        for _ in game.agent_iter():
            seen, _, terminated, truncated, _ = game.last()
            assert game.observation_space("player_0").contains(seen)
            story += game.render()
            game.step(None if terminated or truncated else np.argmax(seen["action_mask"]))
    for told in ("Ice cream <3", "Picnic", "Grandma"):
        assert told in story
