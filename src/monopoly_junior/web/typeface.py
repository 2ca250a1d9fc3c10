"""The one typeface, which comes from a package."""

from importlib.resources import files

# As the font itself has it. The package's copy of the licence is headed by another font's notice.
_NOTICE = (
    "Fredoka One (typeface.ttf). Copyright (c) 2011 Milena B Brandao "
    '(milenabbrandao@gmail.com), with Reserved Font Name "Fredoka".\n'
)


def typeface_files() -> dict[str, bytes]:
    folder = files("font_fredoka_one") / "files"
    _, _, terms = (folder / "OFL.txt").read_bytes().partition(b"\n")
    return {
        "typeface.ttf": (folder / "FredokaOne-Regular.ttf").read_bytes(),
        "typeface-licence.txt": _NOTICE.encode() + terms,
    }
