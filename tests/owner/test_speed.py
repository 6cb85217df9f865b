"""The figures that come from the system: the start, the heat and the driver."""

import os

import pytest

from app.owner.diagnostics import diagnose
from app.owner.installation import Installation
from app.owner.speed import Stopwatch, speed_findings
from hardware import board
from hardware.clock import start_until_now


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.mark.parametrize(
    ("began", "words"),
    [
        (9, "The game showed 12.5 s into the boot, and took 3.5 s of that."),
        (900, "The game took 3.5 s to start."),
    ],
)
def test_a_late_start_is_not_called_the_boot(tmp_path, began, words):
    status = f"7 (hit (stay) x) S{' 0' * 18} {began * os.sysconf('SC_CLK_TCK')} 0 0"
    write(tmp_path, {"proc/self/stat": status, "proc/uptime": f"{began + 3.5} 1.0"})
    stopwatch = Stopwatch(float)
    stopwatch.start = start_until_now(tmp_path)
    assert words in [finding.found for finding in speed_findings(stopwatch)]


@pytest.mark.parametrize(
    ("thousandths", "flags", "status", "words"),
    [
        ("52300", "0", "ok", "52 °C. It is not throttled."),
        ("52300", "10001", "ok", "52 °C. It is not throttled."),
        ("61000", "40000", "fault", "61 °C. It has been throttled."),
        ("81000", "0", "fault", "81 °C. It is not throttled."),
        ("91000", "", "ok", "91 °C."),
    ],
)
def test_heat_and_throttling(tmp_path, thousandths, flags, status, words):
    firmware = "sys/bus/platform/devices/soc:firmware/get_throttled"
    write(tmp_path, {"sys/class/thermal/thermal_zone0/temp": thousandths, firmware: flags})
    findings = diagnose(Installation(tmp_path / "hitstay.toml", tmp_path / "data"), root=tmp_path)
    [heat] = [finding for finding in findings if finding.topic == "heat"]
    assert (heat.status, heat.found) == (status, f"The processor is at {words}")


@pytest.mark.parametrize(("driver", "status"), [("V3D 4.2", "ok"), ("llvmpipe (LLVM)", "fault")])
def test_a_pi_that_draws_without_its_gpu_has_a_fault(monkeypatch, driver, status):
    monkeypatch.setattr(board, "pi_model", lambda: "Raspberry Pi 4")
    stopwatch = Stopwatch(float)
    stopwatch.driver = driver
    assert [one.status for one in speed_findings(stopwatch) if driver in one.found] == [status]
