"""A table, as the layers below `app.play.tables` know it."""

from typing import Protocol

from app.games.rules import Rules


class NamedTable(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def shown_title(self) -> str: ...

    @property
    def rules(self) -> Rules: ...
