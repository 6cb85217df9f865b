"""Gathers what a release offers into dist/release. `make release` builds it all and runs this."""

import hashlib
import json
import lzma
import shutil
import sys
from argparse import ArgumentParser
from datetime import date
from pathlib import Path

from app import __version__

MANIFEST = "hitstay.rpi-imager-manifest"
# Raspberry Pi Imager's tag for each model. The Zero 2 W has the chip of the Pi 3.
MODELS = {
    "Raspberry Pi 5": "pi5-64bit",
    "Raspberry Pi 4": "pi4-64bit",
    "Raspberry Pi 3": "pi3-64bit",
    "Raspberry Pi Zero 2 W": "pi3-64bit",
}


def gather(repo: Path, flavour: str, url: str) -> Path:
    """Fill dist/release, for download from `url` or else from that folder itself."""
    name, folder = f"hitstay-{__version__}", repo / "dist/release"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for built in (
        f"dist/{name}-{flavour}.img.xz",
        f"dist/{name}-{flavour}.packages",
        f"dist/hitstay_{__version__}_arm64.deb",
        f"build/package/wheel/{name}-py3-none-any.whl",
    ):
        shutil.copy(repo / built, folder)
    manifest = imager_manifest(folder / f"{name}-{flavour}.img.xz", url or folder.as_uri())
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")
    sums = [f"{_sha256(file)}  {file.name}\n" for file in sorted(folder.iterdir())]
    (folder / "SHA256SUMS").write_text("".join(sums))
    return folder


def imager_manifest(image: Path, url: str) -> dict[str, object]:
    """What Raspberry Pi Imager needs to offer the image, download it and check the card."""
    with lzma.open(image) as card:
        card_sha256, card_size = hashlib.file_digest(card, "sha256").hexdigest(), card.tell()
    models = [{"name": name, "description": "", "tags": [tag]} for name, tag in MODELS.items()]
    entry = {
        "name": f"Hitstay {__version__}",
        "description": "A blackjack machine. Play money only, and no network.",
        "icon": "",
        "url": f"{url.rstrip('/')}/{image.name}",
        "image_download_size": image.stat().st_size,
        "image_download_sha256": _sha256(image),
        "extract_size": card_size,
        "extract_sha256": card_sha256,
        "release_date": date.today().isoformat(),
        "init_format": "none",  # There is no user or network to set up.
        "devices": sorted(set(MODELS.values())),
    }
    return {"imager": {"devices": models}, "os_list": [entry]}


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("flavour")
    parser.add_argument("--url", default="")
    parser.add_argument("--tag", default="")
    given = parser.parse_args()
    if given.tag not in ("", f"v{__version__}"):
        sys.exit(f"error: the tag is {given.tag}, but app/__init__.py says {__version__}")
    print(f"==> Wrote {gather(Path(__file__).parents[1], given.flavour, given.url)}")


if __name__ == "__main__":
    main()
