"""A command that we tell someone to type works as they installed the game."""

import json
import shlex
import subprocess
import sys
import sysconfig

import pytest

from monopoly_junior.language import command_line
from monopoly_junior.language.command_line import how_to_add, how_to_type


def program(path):
    """It prints its own folder's name, and its arguments."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nprintf "%s\\n" "{path.parent.name}" "$@"\n', "utf-8")
    path.chmod(0o755)


def typed(line, **options):
    return subprocess.check_output(line, shell=True, encoding="utf-8", **options).splitlines()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The game's, with this environment in it."""
    folder = tmp_path / "Zoë's games"
    program(folder / ".venv" / "bin" / "monopoly-junior")
    monkeypatch.setattr(sys, "prefix", str(folder / ".venv"))
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(folder / ".venv" / "bin"))
    monkeypatch.setenv("PATH", str(tmp_path / "elsewhere"))
    return folder


def test_the_launcher_is_named_from_its_own_folder_and_from_any_other(folder, monkeypatch):
    program(folder / "monopoly-junior")
    assert typed(how_to_type("replay", "a $b.json")) == [folder.name, "replay", "a $b.json"]
    assert typed(how_to_add("lab")) == [folder.name, "install", "lab"]
    monkeypatch.chdir(folder)
    assert how_to_type("play", "--resume") == "./monopoly-junior play --resume"
    assert typed(how_to_type("games", anywhere=True), cwd="/") == [folder.name, "games"]
    assert how_to_add("lab") == "./monopoly-junior install lab"


def test_the_bare_name_is_given_only_if_it_leads_to_this_installation(folder, monkeypatch):
    program(folder.parent / "elsewhere" / "monopoly-junior")
    assert typed(how_to_type("play")) == ["bin", "play"]
    monkeypatch.setenv("PATH", str(folder / ".venv" / "bin"))
    assert how_to_type("play") == "monopoly-junior play"
    assert typed(how_to_type(anywhere=True), env={}) == ["bin"]


def test_with_no_script_it_is_this_python(folder):
    (folder / ".venv" / "bin" / "monopoly-junior").unlink()
    assert "--share" in "".join(typed(how_to_type("serve", "--help")))


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        ({"url": "file:///my%20games/clone", "dir_info": {}}, "/my games/clone[lab]"),
        ({"url": "file:///dist/game.whl", "archive_info": {}}, "/dist/game.whl[lab]"),
        (
            {"url": "https://example.org/game", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "monopoly-junior[lab] @ git+https://example.org/game@abc",
        ),
        (None, "monopoly-junior[lab]"),
    ],
)
def test_pip_takes_an_extra_from_where_it_took_the_game(folder, monkeypatch, origin, requirement):
    (installed := folder / "monopoly_junior-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: monopoly-junior\n", "utf-8")
    if origin:
        (installed / "direct_url.json").write_text(json.dumps(origin), "utf-8")
    monkeypatch.syspath_prepend(folder)
    assert shlex.split(how_to_add("lab")) == [sys.executable, "-m", "pip", "install", requirement]


@pytest.fixture
def for_windows(monkeypatch):
    monkeypatch.setattr(command_line, "_WINDOWS", True)
    monkeypatch.delenv("PROMPT", raising=False)
    return lambda *words: command_line._line([*words])


@pytest.mark.parametrize(
    ("path", "written"),
    [
        (r"C:\R&D\a.json", r'"C:\R&D\a.json"'),
        (r"C:\Ada L\Ke$ha\a.json", 'C:/"Ada L"/Ke$""ha/a.json'),
        (r"\\school\ada$\$(my game).json", '//school/ada$""/$"(my game).json"'),
        ("%TEMP%.json", './%""TEMP%"".json'),
        ("my $5.json", './"my "$""5.json'),
        (".$a.json", './.$""a.json'),
        ("Ada`s „Park“.toml", '"Ada``s `„Park`“.toml"'),
    ],
)
def test_no_shell_of_windows_expands_a_path(for_windows, path, written):
    line = for_windows(r"C:\Ada L\a$b\monopoly-junior.exe", "replay", path)
    assert line == rf'C:\"Ada L"\a$""b\monopoly-junior.exe replay {written}'


def test_a_backtick_is_escaped_unless_this_is_surely_the_command_prompt(for_windows, monkeypatch):
    monkeypatch.setenv("PROMPT", "$P$G")
    assert for_windows("game.exe", "a`b") == 'game.exe "a`b"'
    assert for_windows("game.cmd", "a`b") == 'game.cmd "a``b"'


def test_the_launcher_is_passed_by_when_it_would_expand_the_line_again(for_windows, monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\game\.venv\Scripts\python.exe")
    line = for_windows(r".\monopoly-junior", "replay", "R&D.json")
    assert line == r'C:\game\.venv\Scripts\python.exe -P -m monopoly_junior replay "R&D.json"'
