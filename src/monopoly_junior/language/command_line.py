"""How to type our command. That depends on how the game was installed, and on the system."""

import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

NAME = "monopoly-junior"
_WINDOWS = sys.platform == "win32"
# What both the Command Prompt and PowerShell take as it stands.
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\~-]+")
_STARTS_A_VARIABLE = re.compile("[$%]")
# Even between quotes. The Command Prompt would keep the backtick that escapes them.
_SPECIAL_IN_POWERSHELL = re.compile("[`“”„]")
# PowerShell takes our quotes off before it hands a .cmd file's line to the Command Prompt.
_READ_AGAIN_BY_CMD = re.compile("[%&^]")


def how_to_type(*arguments: object, anywhere: bool = False) -> str:
    """A line for this terminal, or with `anywhere` for any new one on this computer."""
    return _line([*_program(anywhere), *map(str, arguments)])


def how_to_add(extra: str) -> str:
    """A line for this terminal that installs an extra."""
    if launcher := _launcher():
        return _line([_from_here(launcher), "install", extra])
    return _line([sys.executable, "-m", "pip", "install", _requirement(extra)])


def _requirement(extra: str) -> str:
    """From the folder, wheel or commit that pip noted as the origin of this installation."""
    from importlib.metadata import PackageNotFoundError, distribution
    from urllib.request import url2pathname

    try:
        noted = distribution(NAME).read_text("direct_url.json")
    except PackageNotFoundError:
        return f".[{extra}]"
    if noted is None:
        return f"{NAME}[{extra}]"
    origin = json.loads(noted)
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        # Older pips refuse a file's URL that has no host.
        url = url.replace("file:///", "file://localhost/")
        return f"{NAME}[{extra}] @ {vcs['vcs']}+{url}@{vcs['commit_id']}"
    if url.startswith("file:"):
        return f"{Path(url2pathname(url.removeprefix('file:')))}[{extra}]"
    return f"{NAME}[{extra}] @ {url}"


def _program(anywhere: bool) -> list[str]:
    script = Path(sysconfig.get_path("scripts"), f"{NAME}.exe" if _WINDOWS else NAME)
    # A new terminal may have another PATH, with no environment activated.
    if not anywhere and _same(shutil.which(NAME), script):
        return [NAME]
    if launcher := _launcher():
        return [str(launcher) if anywhere else _from_here(launcher)]
    return [str(script)] if script.is_file() else [sys.executable, "-m", "monopoly_junior"]


def _launcher() -> Path | None:
    """The script in the game's folder, if this is the environment that it keeps there."""
    environment = Path(sys.prefix)
    launcher = environment.parent / (f"{NAME}.cmd" if _WINDOWS else NAME)
    return launcher if environment.name == ".venv" and launcher.is_file() else None


def _from_here(launcher: Path) -> str:
    return _in_this_folder() if _same(os.curdir, launcher.parent) else str(launcher)


def _in_this_folder() -> str:
    return f".\\{NAME}" if _WINDOWS else f"./{NAME}"


def _same(one: str | None, other: Path) -> bool:
    with suppress(OSError):
        return one is not None and other.samefile(one)
    return False


def _line(words: list[str]) -> str:
    return _line_for_windows(*words) if _WINDOWS else shlex.join(words)


def _line_for_windows(program: str, *arguments: str) -> str:
    """For both the Command Prompt and PowerShell, since our launcher hides which one is in use."""
    launcher = program.endswith(".cmd") or program == _in_this_folder()
    # Only the Command Prompt sets PROMPT, but it also runs the launcher for PowerShell.
    surely_cmd = "PROMPT" in os.environ and not launcher
    if launcher and _READ_AGAIN_BY_CMD.search(" ".join([program, *arguments])):
        program, arguments = sys.executable, ("-P", "-m", "monopoly_junior", *arguments)
    # To PowerShell, a line that begins with a quote is a string and no command.
    line = " ".join([_quoted_in_pieces(program), *map(_argument_for_windows, arguments)])
    return line if surely_cmd else _SPECIAL_IN_POWERSHELL.sub(r"`\g<0>", line)


def _argument_for_windows(word: str) -> str:
    if not _STARTS_A_VARIABLE.search(word):
        return _quoted(word)
    # Only a path has these. In an argument, a backslash would escape the quote after it.
    pieces = _quoted_in_pieces(word.replace("\\", "/"))
    return pieces if re.match(r"\w|\.*/", pieces) else f"./{pieces}"


def _quoted_in_pieces(path: str) -> str:
    """Both shells expand variables inside quotes, but neither if a quote follows the $ or %."""
    pieces = re.sub(r"[^\\/$%]+", lambda piece: _quoted(piece[0]), path)
    return re.sub(r'[$%](?!")', r'\g<0>""', pieces)


def _quoted(word: str) -> str:
    return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
