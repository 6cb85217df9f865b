"""Brings each language's .po file up to date, compiles it, and lists what is still to do.

The files are sorted by message and hold no places or dates, so only a change of words changes them.
"""

import sys
from datetime import UTC, datetime
from io import BytesIO
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from app.language import LANGUAGES
from deploy.tools.messages import ROOT, entries

TRANSLATED = [code for code in LANGUAGES if code != "en"]

_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: {plural_forms}\\n"\
"""


def po_path(code):
    return ROOT / "app/language" / f"{code}.po"


def read(path, code):
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), code)


def updated(catalog):
    """A reworded message keeps its old translation, marked fuzzy."""
    template = Catalog()
    for entry in entries():
        template.add(entry.message, context=entry.context)
    catalog.update(template)
    return catalog


def write(path, catalog):
    """A file keeps the header that it has, with its glossary and its plural rule."""
    header = _HEADER.format(code=catalog.locale, plural_forms=catalog.plural_forms)
    if path.exists():
        header = path.read_text("utf-8").partition("\n\n")[0]
    for message in catalog:
        message.flags &= {"fuzzy"}
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True, sort_output=True, ignore_obsolete=True)
    path.write_text(f"{header}\n\n{body.getvalue().decode().rstrip()}\n", "utf-8")


def compiled(catalog):
    """The .mo file that the game reads. An unfinished message is left out, so it stays English."""
    finished = Catalog(catalog.locale, creation_date=_NO_DATE, revision_date=_NO_DATE)
    finished.mime_headers = [("Plural-Forms", catalog.plural_forms)]
    for message in filter(_is_finished, catalog):
        if message.id:
            finished[message.id] = message
    write_mo(file := BytesIO(), finished)
    return file.getvalue()


def missing(catalog):
    """The entries of the source that have no finished translation."""
    found = ((entry, catalog.get(entry.message, entry.context)) for entry in entries())
    return [entry for entry, message in found if not _is_finished(message)]


def faults(catalog):
    """Yield what is wrong with each finished translation."""
    for message in filter(_is_finished, catalog):
        english, forms = _forms(message.id), _forms(message.string)
        if message.id and (fault := _fault(english, forms, catalog.num_plurals)):
            yield f"{fault}: {english[0]!r}"


def _fault(english, forms, plurals):
    if len(forms) != (plurals if len(english) > 1 else 1):
        return "wrong number of plural forms"
    try:
        used = list(map(_placeholders, forms))
    except ValueError:
        return "unmatched brace"
    wanted = _placeholders(english[-1])
    # "One round" need not show its count, but the form for many must.
    spared = {("count", "", None)} if len(english) > 1 else set()
    if used[-1] != wanted or any(each - spared != wanted - spared for each in used):
        return "placeholders differ"
    return None


def _placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def _forms(text):
    return [text] if isinstance(text, str) else list(text)


def _is_finished(message):
    return bool(message and message.string) and all(_forms(message.string)) and not message.fuzzy


def main():
    to_do = []
    for code in TRANSLATED:
        path = po_path(code)
        write(path, catalog := updated(read(path, code)))
        path.with_suffix(".mo").write_bytes(compiled(catalog))
        lines = [*(f"missing: {entry.message!r}" for entry in missing(catalog)), *faults(catalog)]
        to_do += [f"{path.name}: {line}" for line in lines]
    print(*to_do, f"Messages: {len(entries())}. Still to do: {len(to_do)}.", sep="\n")
    return bool(to_do)


if __name__ == "__main__":
    sys.exit(main())
