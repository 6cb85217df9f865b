from contextlib import ExitStack, closing

import pytest

from tests.owner.cabinets import Cabinet


@pytest.fixture
def build(tmp_path):
    with ExitStack() as built:
        yield lambda settings="", name="one": built.enter_context(
            closing(Cabinet(tmp_path / name, settings))
        )
