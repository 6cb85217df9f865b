import json
import lzma
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from app import __version__
from deploy.release import MANIFEST, gather

NAME = f"hitstay-{__version__}"
CARD = b"a card" * 1000


@pytest.fixture
def built(tmp_path):
    for name, content in {
        f"dist/{NAME}-rpi.img.xz": lzma.compress(CARD),
        f"dist/{NAME}-rpi.packages": b"packages",
        f"dist/hitstay_{__version__}_arm64.deb": b"package",
        f"build/package/wheel/{NAME}-py3-none-any.whl": b"wheel",
        "dist/release/left-from-the-last-release": b"",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_every_file_of_a_release_has_its_checksum(built):
    folder = gather(built, "rpi", "")
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=folder, text=True)
    assert checked.count(": OK") == len(list(folder.iterdir())) - 1 == 5


@pytest.mark.parametrize("url", ["", "https://example.org/v1/"])
def test_the_manifest_says_where_the_image_is_and_what_the_card_will_hold(built, url):
    folder = gather(built, "rpi", url)
    (entry,) = json.loads((folder / MANIFEST).read_text())["os_list"]
    assert entry["url"] == f"{url or f'file://{folder}/'}{NAME}-rpi.img.xz"
    assert (entry["extract_size"], entry["extract_sha256"]) == (6000, sha256(CARD).hexdigest())


def test_a_tag_for_another_version_is_refused():
    command = [sys.executable, "-m", "deploy.release", "rpi", "--tag", "v0.0.1"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, "the tag is v0.0.1" in done.stderr) == (1, True)
