"""examples/train_agent.py, on a small budget."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from examples import train_agent
from monopoly_junior.lab import simulate

ROOT = Path(__file__).parents[2]


def test_it_trains_alike_from_one_seed_and_ranks_the_saved_agent(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train_agent", "--train", "10", "--games", "2"])
    train_agent.main()
    ranked = re.findall(r"(?m)^\d\. (\w+) +[\d.]+% \(", capsys.readouterr().out)
    assert sorted(ranked) == ["Trained", "gentle", "random", "sharp"]
    saved = np.load(train_agent.FILE)
    assert np.array_equal(saved, train_agent.train(10, seed=1))
    assert not np.array_equal(saved, train_agent.train(10, seed=2))
    with pytest.raises(ValueError, match="trained for two players with two dice"):
        simulate(2, 5, seed=1, bots=train_agent.Trained, workers=1)


@pytest.mark.slow
def test_it_learns_and_the_command_can_enter_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rates = []
    for games in 0, 600:
        np.save(train_agent.FILE, train_agent.train(games, seed=1))
        bots = [train_agent.Trained, "random"]
        results = simulate(2, 200, seed=2, bots=bots, rules=train_agent.RULES, workers=1)
        rates.append(results.player_win_rate[0])
    assert rates[0] < 0.6 < 0.8 < rates[1]

    bot = "examples.train_agent:Trained"
    command = f"tournament --bots {bot},gentle --players 2 --games 20 --seed 2 --json"
    command += " --rule two_dice=true --rule closing_round=20"
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    printed = subprocess.check_output(
        [sys.executable, "-m", "monopoly_junior", *command.split()],
        env=os.environ | {"PYTHONPATH": path},
        timeout=120,
    )
    assert json.loads(printed)["standings"][0]["bot"] == bot
