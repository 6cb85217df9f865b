"""The commands, settings and links in the manual work.

In `sh` and `console` blocks, each line that runs `hitstay` must exit 0, or 2 if it ends with
"# exits 2". In a `console` block the lines below it are its output, where "..." skips anything.
A `toml` block is a faultless settings file, and is in force for the commands after it.
A `toml table` block is a table file.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from app.cli.root import hitstay
from app.games.rules import DiceRules
from app.owner.installation import Installation
from app.play import tables
from deploy.tools.benchmarks import figures
from deploy.tools.rules_table import table_of_rules, table_of_side_bets
from deploy.tools.settings_table import table_of_keys

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^ *```([^\n]*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
CALL = re.compile(r"(?:^|\| )(?P<sudo>sudo (?:-u \w+ )?)?(?:\.venv/bin/)?hitstay(?P<rest> .*|$)")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(kind, body):
    """Each (command line, expected output or None)."""
    body = body.replace("\\\n", "")
    if kind == "sh":
        return [(line, None) for line in body.splitlines()]
    return [shown.partition("\n")[::2] for shown in re.split(r"(?m)^\$ ", body)[1:]]


def parse(call):
    """Check the flags without running anything, and return the subcommand's name."""
    words = shlex.split(re.split(r" [|<>] ", call["rest"])[0], comments=True)
    command, name = hitstay, None
    while words and not words[0].startswith("-") and hasattr(command, "commands"):
        name = name or words[0]
        command = command.get_command(None, words.pop(0))
        assert command, call.string
    if not {"--help", "--version"} & set(words):
        command.make_context("hitstay", words)
    return name


def run_example(line, expected, folder):
    call = CALL.search(line)
    # The touch app, the doctor and anything under sudo depend on the machine.
    if not call or parse(call) in (None, "doctor") or call["sudo"]:
        return
    program = f'hitstay() {{ {shlex.quote(sys.executable)} -m app.main "$@"; }}'
    done = subprocess.run(
        ["sh", "-c", f"{program}\n{line.replace('.venv/bin/', '')}"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == (2 if line.endswith("# exits 2") else 0), f"{line}\n{done.stdout}"
    if expected is not None:
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        matches = doctest.OutputChecker().check_output(expected, done.stdout, flags)
        assert matches, f"{line}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch):
    settings, table = tmp_path / "hitstay.toml", tmp_path / "table.toml"
    monkeypatch.setenv("HITSTAY_CONFIG", str(settings))
    for kind, indented in BLOCK.findall(page.read_text("utf-8")):
        body = textwrap.dedent(indented)
        if kind == "toml":
            settings.write_text(body, "utf-8")
            assert Installation().faults == (), body
        elif kind == "toml table":
            table.write_text(body, "utf-8")
            tables._read_table_file(table)
        elif kind in ("sh", "bash", "console"):
            for line, expected in examples("console" if kind == "console" else "sh", body):
                run_example(line, expected, tmp_path)


def test_the_manual_lists_the_settings_as_they_are_defined():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    assert table_of_keys() in page, "paste in what `python -m deploy.tools.settings_table` prints"


def test_the_manual_lists_the_rules_and_side_bets_as_they_are_defined():
    page = (ROOT / "docs/tables.md").read_text("utf-8")
    for table in (table_of_rules(), table_of_side_bets()):
        assert table in page, "paste in what `python -m deploy.tools.rules_table` prints"
    assert [key for key in DiceRules.__struct_fields__ if f"`{key}`" not in page] == []


def test_the_manual_gives_the_recorded_figures():
    page = figures.PAGE.read_text("utf-8")
    for name, recorded in figures.load().items():
        assert figures.table(name, recorded) in page, "run deploy.tools.benchmarks.figures"


def test_every_command_and_flag_is_in_the_manual():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    commands = [hitstay.get_command(None, name) for name in hitstay.list_commands(None)]
    commands += hitstay.commands["config"].commands.values()
    words = {command.name for command in commands}
    words |= {flag for one in [hitstay, *commands] for param in one.params for flag in param.opts}
    assert [word for word in words if word not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    def leads_somewhere(path, anchor):
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = LINK.findall(page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(*link)] == []
