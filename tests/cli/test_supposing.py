import json

import pytest
from click.testing import CliRunner

from assistant import solve
from assistant.cli import main
from tests.games import THREE, game_of

LOG = THREE + "Ann asks Green, Rope: nobody\n"


def suppose(*facts, flags=(), log=LOG):
    ifs = [word for fact in facts for word in ("--if", fact)]
    return CliRunner().invoke(main, ["solve", "-", *ifs, *flags], log, catch_exceptions=False)


def test_the_sheet_is_as_if_the_facts_were_logged():
    result = suppose("bob has kitchen", "what if Cat has White", flags=["--json", "--envelopes"])
    logged = solve(game_of(LOG, "Bob has Kitchen", "Cat has White"))
    assert json.loads(result.stdout) == {
        "supposed": ["Bob has Kitchen", "Cat has White"],
        "deals": logged.deals,
        "odds": logged.odds,
        "envelopes": logged.envelopes,
        "solution": ["Green", "Rope", "Dining Room"],
        "entries": 1,
        "solved_at": None,
    }


def test_only_what_the_log_proves_looks_like_proof():
    text = suppose("Bob has Kitchen").stdout
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert lines[0] == "WHAT IF Bob has Kitchen?"
    assert {"Green - - - HAS", "Kitchen - (has) (-) (-)", "White - (40%) (60%) -"} <= set(lines)
    assert "(The envelope would hold Green, Rope, Dining Room.)" in lines
    assert "Solved" not in text


def test_each_prints_the_logs_own_sheets_first():
    plain, supposing = (
        suppose(*facts, flags=["--each"]).stdout for facts in ([], ["Bob has White"])
    )
    assert supposing.removeprefix(plain) == suppose("Bob has White").stdout


@pytest.mark.parametrize(
    ("facts", "lines"), [(["Bob has Rope"], [5]), (["Bob has White", "Cat has White"], [])]
)
def test_an_impossible_supposition(facts, lines):
    result = suppose(*facts)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "you supposed" in result.stderr.lower()
    assert json.loads(suppose(*facts, flags=["--json"]).stdout)["lines"] == lines


def test_a_contradiction_in_the_log_is_not_blamed_on_the_supposition():
    log = LOG + "Bob has Rope\n"
    result = suppose("Cat has Rope", log=log)
    assert (result.exit_code, result.stderr) == (1, suppose(log=log).stderr)


@pytest.mark.parametrize("fact", ["Bob has Banana", ""])
def test_a_supposition_that_cannot_be_read(fact):
    result = suppose("Bob has White", fact, flags=["--each"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"--if “{fact}”" in result.stderr
