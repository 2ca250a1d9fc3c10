import re
import shlex
from pathlib import Path

import pytest
import typer

from launcher.start import EXTRAS
from monopoly_junior.cli.root import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"```python\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if EXAMPLE.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(EXAMPLE.findall(page.read_text("utf-8"))), {"__name__": "example"})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_animation_is_small():
    assert (ROOT / "docs" / "turn.webp").stat().st_size < 2_000_000


def test_every_command_can_be_typed_in_the_games_folder():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    assert re.findall(r"(?m)(?:^|`)monopoly-junior [^`\n]+", text) == []
    lines = re.findall(r"\./monopoly-junior ([a-z][^`#\n]*)", text)
    assert lines
    for words in map(shlex.split, lines):
        if words[0] == "install":
            assert set(words[1:]) <= set(EXTRAS)
            continue
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        flags = {flag for option in command.params for flag in option.opts}
        assert {word for word in words if word.startswith("--")} <= flags
