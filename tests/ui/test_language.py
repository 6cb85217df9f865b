"""A translator can reach every message, and can reorder all that is in it."""

import ast
from string import Formatter

import pytest

from deploy.tools.messages import ROOT, SOURCES, all_messages, messages_in
from tests.ui.long_language import GROWTH, LongLanguage, in_english, lengthen

_TEXT_ARGUMENTS = {"_": slice(1), "N_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


def faults_in(path):
    """Yield the line and the kind of each misuse of gettext in a file."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    calls = [node for node in ast.walk(tree) if _is_message(node)]
    extracted = set(messages_in(path)) if calls else set()
    at_import = set(_run_at_import(tree))
    for call in calls:
        if call in at_import and call.func.id != "N_":
            yield call.lineno, "translated at import"
        for text in call.args[_TEXT_ARGUMENTS[call.func.id]]:
            if isinstance(text, ast.Constant):
                yield from ((call.lineno, kind) for kind in _faults_of(text.value, call, extracted))
            elif call.func.id != "_" or not _is_looked_up(text):
                yield call.lineno, "not a literal"


def _faults_of(message, call, extracted):
    names = {name for _, name, _, _ in Formatter().parse(message) if name is not None}
    given = {keyword.arg for keyword in call.keywords}
    if call.func.id == "ngettext":
        given.add("count")
    if not all(name.isidentifier() for name in names) or "%s" in message or "%d" in message:
        yield "placeholder without a name"
    elif call.func.id != "N_" and None not in given and names - given:
        yield "placeholder without a value"
    if message not in extracted:
        yield "hidden from Babel"


def _is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in _TEXT_ARGUMENTS


def _is_looked_up(node):
    """It may be a constant marked with N_. If not, the made-up language leaves it in English."""
    if isinstance(node, ast.IfExp):
        return _is_looked_up(node.body) and _is_looked_up(node.orelse)
    if isinstance(node, ast.BoolOp):
        return all(map(_is_looked_up, node.values))
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", None) == "get"
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def _run_at_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", [])]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from _run_at_import(child)


def test_every_message_can_be_translated():
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {kind}"
        for path in SOURCES
        for line, kind in faults_in(path)
    ]
    assert not faults, "\n".join(faults)
    assert {"Back", "{count} game", "{count} games"} <= all_messages()


MISUSES = {
    'def f(): _(f"Round {n}")': "not a literal",
    'def f(): _("Round " + n)': "not a literal",
    'def f(): _("Round {n}".format(n=n))': "not a literal",
    'def f(): _("Win" if won else "Loss")': "not a literal",
    "def f(): pgettext('move', LABELS[move])": "not a literal",
    'def f(): _("Round {}")': "placeholder without a name",
    'def f(): _("Round {0}")': "placeholder without a name",
    'def f(): _("Round %d") % n': "placeholder without a name",
    'def f(): ngettext("One game", "{games} games", n)': "placeholder without a value",
    'TITLE = _("Stats")': "translated at import",
    'class A: title = _("Stats")': "translated at import",
    'def f(title=_("Stats")): pass': "translated at import",
}


@pytest.mark.parametrize(("source", "kind"), MISUSES.items())
def test_a_misuse_is_found(tmp_path, source, kind):
    (path := tmp_path / "screen.py").write_text(source + "\n")
    assert list(faults_in(path)) == [(1, kind)]


def test_the_made_up_language_is_longer_and_keeps_every_placeholder():
    def placeholders(message):
        return [name for _, name, _, _ in Formatter().parse(message) if name]

    for message in all_messages():
        assert in_english(lengthen(message)) == in_english(message)
        assert placeholders(lengthen(message)) == placeholders(message)
        if len(message) > 4 and "{" not in message:
            assert len(lengthen(message)) >= (1 + GROWTH) * len(message)


def test_the_made_up_language_leaves_alone_what_no_translator_is_given():
    assert LongLanguage().gettext("Back") == "‹ßáĉķạ›"
    assert LongLanguage().gettext("Never marked") == "Never marked"
