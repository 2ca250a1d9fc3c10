"""Photos and drawings for tests."""

import base64
from io import BytesIO

from PIL import ExifTags, Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 170, 60), (30, 60, 220), (250, 220, 40)
WHITE = (255, 255, 255)
# Top left, top right, bottom left, bottom right.
UPRIGHT = [RED, GREEN, BLUE, YELLOW]
CAMERA = "Snapmatic 3000"
# How a camera that notes each orientation has stored an upright view.
_AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def quarters(size=(64, 48)):
    """A view with another colour in each quarter, so that any turn or flip shows."""
    tiny = Image.frombytes("RGB", (2, 2), bytes(part for colour in UPRIGHT for part in colour))
    return tiny.resize(size, Image.Resampling.NEAREST)


def saved(image, kind="JPEG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def from_a_phone(size=(64, 48), orientation=1, **options):
    """`quarters` as a JPEG that tells which camera took it, where, and which way up."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Model] = CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (48.0, 8.0, 15.0)}
    view = quarters(size)
    stored = view.transpose(_AS_STORED[orientation]) if orientation > 1 else view
    return saved(stored, exif=exif, **options)


def as_photo(jpeg):
    return {"photo": base64.b64encode(jpeg).decode()}


def opened(picture):
    return Image.open(BytesIO(base64.b64decode(picture["photo"])))


def corners(image, inset=0.15):
    """The nearest of our colours near each corner, in the order of `UPRIGHT`."""

    def nearest(found):
        def off(colour):
            return sum(abs(a - b) for a, b in zip(colour, found, strict=True))

        return min([*UPRIGHT, WHITE, (0, 0, 0)], key=off)

    pixels, shares = image.convert("RGB"), (inset, 1 - inset)
    places = [(int(x * image.width), int(y * image.height)) for y in shares for x in shares]
    return [nearest(pixels.getpixel(place)) for place in places]


def stroke(*points, crayon="red", width=55):
    return {"crayon": crayon, "width": width, "points": list(points)}
