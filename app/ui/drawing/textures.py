"""Textures that a pen can draw with."""

import logging
from functools import cache, lru_cache
from io import BytesIO
from random import Random
from typing import Any

from kivy.graphics.texture import Texture

log = logging.getLogger(__name__)

NOISE_SIDE = 128


@cache
def noise(depth: float) -> Any:
    """A repeating grey speckle, from white down by `depth`. It is the same at every start."""
    greys = bytes(round(255 - depth * level) for level in range(256))
    speckle = Random(21).randbytes(NOISE_SIDE**2).translate(greys)
    pixels = bytearray(b"\xff" * 4 * len(speckle))
    pixels[0::4] = pixels[1::4] = pixels[2::4] = speckle
    texture = Texture.create(size=(NOISE_SIDE, NOISE_SIDE), colorfmt="rgba")
    texture.blit_buffer(bytes(pixels), colorfmt="rgba")
    texture.wrap = "repeat"
    return texture


@lru_cache(2)
def decoded(png: bytes, width: int, height: int) -> Any:
    """A picture file as a texture that just fits this size, or None if it cannot be read."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as file:
            image = ImageOps.contain(
                file.convert("RGBA"), (width, height), Image.Resampling.LANCZOS
            )
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        log.warning("A picture was left out: %s", error)
        return None
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture
