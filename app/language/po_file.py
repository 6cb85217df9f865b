"""Reads a language's .po file as it is, so there is no compiled copy to build or to go stale."""

import json
import re
from gettext import NullTranslations, c2py
from pathlib import Path

from app.language import use

_FIELD = re.compile(r'^(msg[a-z_]+)(?:\[\d+\])? (".*"(?:\n".*")*)', re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_PLURAL_RULE = re.compile(r"plural=([^;\n]+)")


def switch_to(code: str) -> None:
    """Use one of the LANGUAGES. English needs no file."""
    use(NullTranslations() if code == "en" else PoFile(po_path(code)))


def po_path(code: str) -> Path:
    return Path(__file__).with_name(f"{code}.po")


class PoFile(NullTranslations):
    """A message whose translation is empty, or is marked fuzzy, stays in English."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._forms: dict[tuple[str | None, str], list[str]] = {}
        for entry in path.read_text("utf-8").split("\n\n"):
            fields = [(name, _unquoted(text)) for name, text in _FIELD.findall(entry)]
            forms, named = [text for name, text in fields if name == "msgstr"], dict(fields)
            if forms and all(forms) and not _FUZZY.search(entry):
                self._forms[named.get("msgctxt"), named["msgid"]] = forms
        header = self._forms.get((None, ""), [""])[0]
        rule = _PLURAL_RULE.search(header)
        self._form_for = c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self._forms.get((None, message), [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get((context, message), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, form = self._forms.get((None, msgid1), []), self._form_for(n)
        return forms[form] if form < len(forms) else super().ngettext(msgid1, msgid2, n)


def _unquoted(lines: str) -> str:
    text = lines.replace('"\n"', "")
    return json.loads(text, strict=False) if "\\" in text else text[1:-1]
