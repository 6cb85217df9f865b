"""A setting with a title gets the right row in the owner's menu, or fails at once."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from config import definitions
from config.settings import IdleSeconds, Percent


@pytest.fixture
def define(monkeypatch):
    def with_title(kind, **extra):
        titled = Annotated[kind, Meta(title="Trial", description="A trial.", extra=extra)]
        section = defstruct("Section", [("trial", titled, 1)])
        monkeypatch.setattr(definitions, "Settings", defstruct("Settings", [("new", section)]))
        return definitions.definitions.__wrapped__()["new.trial"]

    return with_title


def test_a_whole_number_is_no_percentage(define):
    assert define(Annotated[int, Meta(ge=1, le=3)]).options == {1: "1", 2: "2", 3: "3"}
    assert define(Percent).options[40] == "40%"
    seconds = define(IdleSeconds, offers={0: "Never"})
    assert (seconds.options, seconds.shown(90)) == ({0: "Never"}, "90")


@pytest.mark.parametrize("kind", [IdleSeconds, int, float, Literal["a", "b"], tuple[int, ...]])
def test_what_the_menu_cannot_list_is_refused(define, kind):
    with pytest.raises(TypeError, match="give it `offers`"):
        define(kind)
