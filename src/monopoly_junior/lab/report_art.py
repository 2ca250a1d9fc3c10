"""An edition's pictures, as markup for the report."""

from base64 import b64encode
from pathlib import Path

from monopoly_junior.engine.editions.model import EVERYDAY, PICTURES, Edition
from monopoly_junior.engine.editions.pictures import PAGE, Photo, Picture, Stroke, own_id

WEB = Path(__file__).parents[1] / "web"
_SQUARE = 'x="3" y="3" width="94" height="94"'


def picture(name: str) -> str:
    """The four railroads share one drawing, each in its own tint."""
    if own := own_id(name):
        shapes = f'<rect class="white" {_SQUARE}/><use href="#own-{own}" {_SQUARE}/>'
        frame = f'<rect {_SQUARE} rx="4"/>'
        return f'<svg class="art" aria-hidden="true" viewBox="0 0 100 100">{shapes}{frame}</svg>'
    tint, is_train = name.removesuffix("-train"), name.endswith("-train")
    folder = (
        WEB / "art" / ("spaces" if name in PICTURES else "everyday" if name in EVERYDAY else "town")
    )
    file = folder / f"{'train' if is_train else name}.svg"
    style = f' style="--tint:var(--{tint})"' if is_train else ""
    drawing = file.read_text(encoding="utf-8").replace(' xmlns="http://www.w3.org/2000/svg"', "")
    return drawing.replace("<svg", f'<svg class="art" aria-hidden="true"{style}', 1)


def own_pictures(edition: Edition) -> str:
    """Each is in the page once, however many spaces and cards show it."""
    symbols = "".join(
        f'<symbol id="own-{own}" viewBox="0 0 {PAGE} {PAGE}">{_shapes(content)}</symbol>'
        for own, content in edition.pictures.items()
    )
    return symbols and f'<svg width="0" height="0" aria-hidden="true">{symbols}</svg>'


def _shapes(content: Picture) -> str:
    if not isinstance(content, Photo):
        return "".join(map(_line, content.strokes))
    source = f"data:image/jpeg;base64,{b64encode(content.jpeg).decode()}"
    fit = f'width="{PAGE}" height="{PAGE}" preserveAspectRatio="xMidYMid slice"'
    return f'<image {fit} href="{source}"/>'


def _line(stroke: Stroke) -> str:
    """The last little step makes a dot of a single point."""
    path = f"M{' '.join(map(str, stroke.points))}h.1"
    return f'<path style="stroke:var(--{stroke.crayon})" stroke-width="{stroke.width}" d="{path}"/>'
