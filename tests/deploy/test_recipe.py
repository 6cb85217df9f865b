"""Facts that the recipe must state in two places."""

import re
import subprocess
import tomllib
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]


def read(path):
    return (REPO / path).read_text()


def pins(path):
    return dict(re.findall(r"^([\w-]+)==([\w.]+)", read(path), re.MULTILINE))


def test_every_dependency_is_bundled_or_comes_from_debian():
    requirements = tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]
    needed = {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}
    control = read("deploy/package/control").replace("python3-pil,", "python3-pillow,")
    from_debian = re.findall(r"python3-([\w-]+)", control)
    assert needed <= {*from_debian, *pins("deploy/package/bundled.txt")}


def test_the_bundled_libraries_are_the_tested_versions():
    assert pins("deploy/package/bundled.txt").items() <= pins("constraints.txt").items()


def test_the_kernel_looks_for_the_root_on_this_card():
    signature = re.search(r"disk-signature = 0x(\w+)", read("deploy/image/genimage.cfg"))[1]
    assert f"root=PARTUUID={signature}-02 " in read("deploy/image/cmdline.txt")


def test_the_boot_partition_is_never_offered_as_a_usb_stick():
    label = re.search(r'vfat {\s+label = "(.+)"', read("deploy/image/genimage.cfg"))[1]
    rules = read("deploy/package/files/usr/lib/udev/rules.d/90-hitstay.rules")
    assert label in re.search(r'ID_FS_LABEL}!="(.+?)"', rules)[1].split("|")


def test_the_build_insists_on_every_file_that_the_pis_firmware_is_told_of():
    script = '. deploy/image/flavours/rpi/flavour.sh; echo "${REQUIRED_BOOT_FILES[@]}"'
    required = subprocess.check_output(["bash", "-c", script], cwd=REPO, text=True).split()
    config = read("deploy/image/flavours/rpi/config.txt")
    named = re.findall(r"^(?:kernel=|initramfs )(\S+)", config, re.MULTILINE)
    assert len(named) == 2
    named += [f"overlays/{name}.dtbo" for name in re.findall(r"dtoverlay=([\w-]+)", config)]
    assert set(named) <= set(required)


def test_no_parameter_of_the_board_follows_an_overlay():
    config = read("deploy/image/flavours/rpi/config.txt")
    kinds = re.findall(r"^#?(dtparam|dtoverlay)=", config, re.MULTILINE)
    assert kinds[0] == "dtparam"
    assert kinds == sorted(kinds, reverse=True)


BUILT_IN = ("EROFS_FS_ZIP", "MMC_BLOCK", "MMC_SDHCI_BRCMSTB", "MMC_SDHCI_IPROC", "MMC_BCM2835")


@pytest.mark.parametrize("module", [None, *BUILT_IN])
def test_a_kernel_is_refused_unless_it_can_reach_the_card_by_itself(tmp_path, module):
    (tmp_path / "boot").mkdir()
    lines = [f"CONFIG_{option}={'m' if option == module else 'y'}\n" for option in BUILT_IN]
    (tmp_path / "boot/config-6.12").write_text("".join(lines))
    script = '. ../lib.sh; . flavours/rpi/flavour.sh; . ./bootstrap.sh; check_kernel "$0"'
    done = subprocess.run(
        ["bash", "-c", script, tmp_path], cwd=REPO / "deploy/image", capture_output=True, text=True
    )
    assert done.returncode == bool(module)
    assert not module or f"CONFIG_{module}" in done.stderr


def test_the_fault_screen_reads_the_same_settings_and_data_as_the_game():
    game, fault = (
        re.findall(r"export HITSTAY_.*", read(f"deploy/package/files/usr/{script}"))
        for script in ("bin/hitstay", "libexec/hitstay/before-start")
    )
    assert len(game) == 2
    assert fault == game
