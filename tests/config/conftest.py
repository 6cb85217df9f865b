import pytest

from config import loader


@pytest.fixture
def load(tmp_path):
    """Saves the settings file, as text or as bytes, and loads it."""

    def save_and_load(content):
        path = tmp_path / "hitstay.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return loader.load(path, tmp_path / "data")

    return save_and_load
