"""Pictures come back from the disk as they were drawn, and are drawn again if in any doubt."""

import shutil
import threading
from functools import cache
from pathlib import Path
from unittest import mock

import pytest

from tests.ui.art.studio import Studio  # isort: skip - it opens the window

import app
from app.play.practice import Practice
from app.ui.art.cards import CardBack, CardFace
from app.ui.art.chips import Chip
from app.ui.drawing import atlas, picture_cache
from app.ui.drawing.sprite import Pose, Sprite

PICTURES = CardFace("KH"), CardFace("KD"), CardFace("KD", True), CardBack(), Chip(500)


def finish_writing():
    picture_cache._disk.submit(int).result()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache" / "pictures"


@pytest.fixture
def start_up(folder, monkeypatch):
    """Warms an empty atlas, and returns how many pictures it drew, and how they look."""

    def start_up(size=(800, 480)):
        monkeypatch.setattr(atlas, "_atlas", cache(atlas.Atlas))
        studio = Studio(size)
        studio.stage.prepare([(picture, 1) for picture in PICTURES], folder)
        sprites = [Sprite(at, each, Pose(90 + 140 * at, 200)) for at, each in enumerate(PICTURES)]
        with mock.patch.object(atlas, "_render", wraps=atlas._render) as render:
            while not studio.stage.is_warm:
                studio.stage.warm()
            photograph = studio.photograph(sprites)
        finish_writing()
        return render.call_count, photograph.tobytes()

    return start_up


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080)])
def test_the_second_start_draws_nothing_and_looks_the_same(start_up, size):
    drawn, looks = start_up(size)
    assert drawn == len(PICTURES)
    assert start_up(size) == (0, looks)


def test_another_size_is_drawn_anew_and_replaces_the_old_pictures(start_up, folder):
    start_up()
    assert start_up((1024, 600))[0] == len(PICTURES) == len(list(folder.glob("*/*")))


@pytest.mark.parametrize(
    "changed",
    ["app/ui/art/courts.py", "app/ui/theme.py", "app/__init__.py", "fonts/Roboto-Bold.ttf"],
)
def test_a_change_of_art_version_or_font_draws_everything_anew(
    start_up, tmp_path, monkeypatch, changed
):
    shutil.copytree(Path(app.__file__).parent, tmp_path / "app")
    shutil.copytree(Path(picture_cache.kivy.kivy_data_dir, "fonts"), tmp_path / "fonts")
    monkeypatch.setattr(app, "__file__", str(tmp_path / "app/__init__.py"))
    monkeypatch.setattr(picture_cache.kivy, "kivy_data_dir", tmp_path)
    uncached = picture_cache._checksum_of_the_art.__wrapped__
    monkeypatch.setattr(picture_cache, "_checksum_of_the_art", uncached)
    start_up()
    (tmp_path / changed).write_bytes((tmp_path / changed).read_bytes().swapcase())
    assert start_up()[0] == len(PICTURES)


def test_damaged_files_are_drawn_again_and_mended(start_up, folder):
    _, looks = start_up()
    empty, cut, flipped, swapped, whole = sorted(folder.glob("*/*"))
    empty.write_bytes(b"")
    cut.write_bytes(cut.read_bytes()[:-100])
    content = bytearray(flipped.read_bytes())
    content[len(content) // 2] ^= 4
    flipped.write_bytes(content)
    shutil.copy(whole, swapped)
    assert start_up() == (4, looks)
    assert start_up() == (0, looks)


def test_a_cache_that_cannot_be_written_costs_only_time(start_up, folder):
    _, looks = start_up()
    shutil.rmtree(folder)
    folder.write_text("A file is in the way.")
    assert start_up() == start_up() == (len(PICTURES), looks)


def test_the_last_of_the_disk_is_left_to_the_game(start_up, folder, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: mock.Mock(free=10**6))
    assert start_up()[0] == len(PICTURES)
    assert not list(folder.iterdir())


def test_a_disk_that_hangs_holds_up_no_frame(folder, monkeypatch):
    monkeypatch.setattr(atlas, "_atlas", cache(atlas.Atlas))
    studio, answers = Studio(), threading.Event()
    picture_cache._disk.submit(answers.wait, 60)
    studio.stage.prepare([(PICTURES[0], 1)], folder)
    for _ in range(10):
        studio.stage.warm()
    shown = studio.photograph([Sprite(0, PICTURES[0], Pose(200, 200))])
    assert not studio.stage.is_warm
    answers.set()
    assert (shown != studio.photograph([])).any()


@pytest.mark.parametrize("practice", [None, Practice()])
def test_the_app_caches_in_its_data_folder_unless_it_saves_nothing(start, monkeypatch, practice):
    monkeypatch.setattr(atlas, "_atlas", cache(atlas.Atlas))
    machine = start(practice=practice).wait(5)
    machine.frame()
    machine.kivy.warm()
    while not machine.stage.is_warm:
        machine.kivy.warm()
    finish_writing()
    kept = list(machine.data_dir.glob("cache/pictures/*/*"))
    assert not kept if practice else len(kept) > 52
