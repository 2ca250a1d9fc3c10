"""A printed set, read from the PDF that the browser makes of it. Lengths are millimetres."""

import re
from collections import Counter

import pypdfium2
from PIL import Image, ImageChops, ImageStat

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
PIXELS = 5
YELLOW = (255, 210, 63)
POINT = 25.4 / 72
# A board's sheet, turned upright: where its picture starts within the frame, and that frame.
_PICTURE_AT, _FRAME_WIDTH = (0.3, 12), 190
_TOP_MARGIN = {"a4": 20, "letter": 14}
QUARTER, SQUARE_QUARTER = (239.5, 159.5), (159.5, 159.5)


class PrintedSet:
    def __init__(self, pdf):
        self.pages = list(pypdfium2.PdfDocument(pdf))
        # A PDF has no spaces, only gaps, and the reader guesses wrongly at some.
        self.texts = ["".join(page.get_textpage().get_text_range().split()) for page in self.pages]

    @classmethod
    def of(cls, screen):
        return cls(screen.page.pdf(prefer_css_page_size=True, print_background=False))

    @property
    def paper(self):
        (size,) = {tuple(round(side * POINT) for side in page.get_size()) for page in self.pages}
        return next(name for name, its_size in PAPERS.items() if its_size == size)

    def headed(self, title):
        """The numbers of the pages whose words begin so."""
        return [number for number, text in enumerate(self.texts) if text.startswith(title)]

    def count(self, title, pattern):
        """How often each match is on those pages. It is given without its spaces."""
        text = "\n".join(self.texts[number] for number in self.headed(title))
        return Counter(re.findall(pattern.replace(" ", ""), text))

    def picture(self, number):
        return self.pages[number].render(scale=PIXELS * POINT).to_pil().convert("RGB")

    def pictures(self):
        return map(self.picture, range(len(self.pages)))

    def board_part(self, number, beyond=0, size=QUARTER):
        """A board's sheet cut out, with so much of its flaps."""
        across = (PAPERS[self.paper][0] - _FRAME_WIDTH) / 2
        left, top = _TOP_MARGIN[self.paper] + _PICTURE_AT[0], across + _PICTURE_AT[1]
        box = (left, top, left + size[0] + beyond, top + size[1] + beyond)
        return cut(self.picture(number).rotate(90, expand=True), box)

    def board(self, title, size=QUARTER):
        """The four sheets, cut on their lines and laid together."""
        parts = [self.board_part(number, size=size) for number in self.headed(title)]
        width, height = parts[0].size
        whole = Image.new("RGB", (2 * width, 2 * height))
        for index, part in enumerate(parts):
            whole.paste(part, (index % 2 * width, index // 2 * height))
        return whole


def cut(picture, box):
    left, top, right, bottom = (side * PIXELS for side in box)
    x, y = round(left), round(top)
    return picture.crop((x, y, x + round(right - left), y + round(bottom - top)))


def margins(picture):
    """The white at the left, top, right and bottom."""
    white = Image.new("RGB", picture.size, "white")
    left, top, right, bottom = ImageChops.difference(picture, white).getbbox()
    return [side / PIXELS for side in (left, top, picture.width - right, picture.height - bottom)]


def unlikeness(one, other):
    """From 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


def coloured_share(picture):
    """Our ink is a dark plum, and does not count."""
    red, green, blue = picture.split()
    spread = ImageChops.lighter(
        ImageChops.difference(red, green), ImageChops.difference(green, blue)
    )
    return sum(spread.histogram()[40:]) / (picture.width * picture.height)
