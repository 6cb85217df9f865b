"""Many screenshots on a few sheets, each under its caption."""

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 2000, 1750
_SHORT_SIDE, _CAPTION, _GAP = 480, 26, 10


def contact_sheets(shots):
    """Yield the sheets for pairs of a caption and a file. Those of one shape go together."""
    small = [(caption, _thumbnail(path)) for caption, path in shots]
    placed, x, y, bottom = [], 0, 0, 0
    for caption, image in sorted(small, key=lambda pair: pair[1].height > pair[1].width):
        if x + image.width > _WIDTH:
            x, y = 0, bottom
        if placed and y + _CAPTION + image.height > _HEIGHT:
            yield _sheet(placed)
            placed, x, y, bottom = [], 0, 0, 0
        placed.append((caption, image, x, y))
        x, bottom = x + image.width + _GAP, max(bottom, y + _CAPTION + image.height + _GAP)
    if placed:
        yield _sheet(placed)


def _thumbnail(path):
    with Image.open(path) as image:
        scale = _SHORT_SIDE / min(image.size)
        return image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)


def _sheet(placed):
    width = max(x + image.width for _, image, x, _ in placed)
    height = max(y + _CAPTION + image.height for _, image, _, y in placed)
    sheet = Image.new("RGB", (width, height), "white")
    for caption, image, x, y in placed:
        ImageDraw.Draw(sheet).text((x + 2, y + 2), caption, "black", ImageFont.load_default(18))
        sheet.paste(image, (x, y + _CAPTION))
    return sheet
