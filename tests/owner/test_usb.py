import pytest

from app.games.errors import RefusedError
from app.owner import usb
from app.store.errors import StorageError
from hardware import board


def test_every_error_behind_a_reworded_one_is_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(board, "usb_sticks", lambda: [tmp_path])
    with (
        pytest.raises(RefusedError, match="The stick does not work properly"),
        usb.reading(tmp_path / "gone.db"),
    ):
        raise StorageError("disk I/O error")
    assert "StorageError: disk I/O error" in caplog.text
    assert "FileNotFoundError" in caplog.text
