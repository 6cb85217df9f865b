"""Loads a language's compiled translations. It stands apart so that the rules touch no file."""

from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from app.language import use


def catalogue(code: str) -> NullTranslations:
    """The compiled translations of one of the LANGUAGES. English needs none."""
    if code == "en":
        return NullTranslations()
    with Path(__file__).with_name(f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def switch_to(code: str) -> None:
    """Change the language of the whole program. The command line never does."""
    use(catalogue(code))
