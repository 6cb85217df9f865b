import io

import pytest
from PIL import Image

from config.logo import LogoFile, read_logo
from tests.owner.cabinets import png


def read(folder, data):
    (folder / "logo.png").write_bytes(data)
    return read_logo(folder)


def test_no_logo_is_no_fault(tmp_path):
    assert read_logo(tmp_path) == LogoFile()


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"),
    [
        ("RGBA", (255, 0, 0, 0), (0, 0, 0, 0)),
        ("P", "red", (255, 0, 0, 255)),
        ("1", 1, (255, 255, 255, 255)),
        ("I;16", 0x8000, (128, 128, 128, 255)),
    ],
)
def test_any_png_up_to_the_limit_is_scaled_down(tmp_path, mode, colour, pixel):
    logo = read(tmp_path, png((4096, 64), mode, colour))
    picture = Image.open(io.BytesIO(logo.png))
    assert (picture.size, picture.getpixel((4, 4)), logo.fault) == ((512, 8), pixel, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG"),
        (png()[:60], "damaged"),
        (png(mode="RGB", kind="JPEG"), "not a PNG"),
        (png((4097, 1)), "4096 pixels"),
        (png((1, 4097)), "4096 pixels"),
        (png() + bytes(4 << 20), "4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_logo_is_named_and_left_out(tmp_path, data, cause):
    logo = read(tmp_path, data)
    assert (logo.png, logo.fault.place) == (None, "logo.png")
    assert cause in logo.fault.message
