import pytest

from app.ui.shell.window import reduced_size
from hardware.displays import display_sizes
from tests.hardware.machine import write


@pytest.mark.parametrize(
    ("modes", "opened"),
    [
        ("3840x2160 4096x2160 2560x1440 1920x1200 1920x1080 1280x720", (1920, 1080)),
        ("3840x2160 1920x1080i 1280x720 720x576", (1280, 720)),
        ("2560x1080 1920x1080", (1920, 1080)),
        ("1440x2560 1080x1920", (1080, 1920)),
        ("2560x1600", None),
        ("1920x1080 1280x720", None),
        ("1200x1920", None),
        ("800x480", None),
        ("", None),
    ],
)
def test_a_display_past_full_hd_is_opened_at_the_largest_size_within_it(tmp_path, modes, opened):
    port = {"status": "connected", "modes": modes.replace(" ", "\n")}
    write(tmp_path / "sys/class/drm/card1-HDMI-A-2", port)
    write(tmp_path / "sys/class/drm/card1-HDMI-A-1", {"status": "disconnected", "modes": ""})
    assert reduced_size(display_sizes(tmp_path)) == opened
