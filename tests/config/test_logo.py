import io
import struct
import zlib

import pytest
from PIL import Image, PngImagePlugin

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
        (png(mode="RGB", kind="TIFF"), "not a PNG"),
        (png((8193, 1), mode="RGB", kind="JPEG"), "8192 pixels"),
        (png((4097, 1)), "4096 pixels"),
        (png((1, 4097)), "4096 pixels"),
        (png() + bytes(16 << 20), "16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_logo_is_named_and_left_out(tmp_path, data, cause):
    logo = read(tmp_path, data)
    assert (logo.png, logo.fault.place) == (None, "logo.png")
    assert cause in logo.fault.message


def shown(logo):
    assert logo.fault is None
    return Image.open(io.BytesIO(logo.png))


@pytest.mark.parametrize("name", ["logo.jpg", "Logo.PNG", "logo.png.png", "LOGO.JPEG", "logo.webp"])
def test_any_picture_called_logo_is_found(tmp_path, name):
    Image.new("RGB", (30, 20)).save(tmp_path / name)
    (tmp_path / "logo.ai").write_text("the drawing that it was made from")
    assert shown(read_logo(tmp_path)).size == (30, 20)


def test_a_logo_in_an_unknown_format_is_named(tmp_path):
    (tmp_path / "logo.svg").write_text("<svg/>")
    assert read_logo(tmp_path).fault.place == "logo.svg"


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_phones_picture_stands_upright(tmp_path, kind):
    picture, exif = Image.new("RGB", (2048, 1024), "white"), Image.Exif()
    picture.paste("black", (0, 0, 1024, 1024))
    exif[0x0112] = 6  # Turn it a quarter to the right.
    picture.save(tmp_path / "logo.png", kind, exif=exif)
    upright = shown(read_logo(tmp_path))
    assert (upright.size, upright.getpixel((250, 5))) == ((256, 512), (0, 0, 0, 255))


def test_a_large_xmp_block_is_no_damage(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "x" * (5 << 20), zip=True)
    Image.new("RGB", (30, 20)).save(tmp_path / "logo.png", pnginfo=notes)
    assert shown(read_logo(tmp_path)).size == (30, 20)


@pytest.mark.parametrize(
    ("depth", "row", "clear"),
    [
        (1, b"\x80", 1),
        (2, b"\x90", 2),
        (4, b"\xf1", 15),
        (8, b"\x07\x01", 7),
        (16, b"\xff\xff\x10\x00", 0xFFFF),
    ],
)
def test_a_grey_keeps_its_transparency(tmp_path, depth, row, clear):
    chunks = [
        b"IHDR" + struct.pack(">IIB4x", 2, 1, depth),
        b"tRNS" + struct.pack(">H", clear),
        b"IDAT" + zlib.compress(b"\0" + row),
        b"IEND",
    ]
    data = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks
    )
    assert shown(read(tmp_path, data)).getchannel("A").tobytes() == b"\x00\xff"
