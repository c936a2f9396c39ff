"""Headers and worked games that many tests share."""

from pathlib import Path

from assistant import read_game

EXAMPLES = Path(__file__).parent / "examples"

THREE = "edition: suspect\nplayers: Ann, Bob, Cat\nme: Ann\nhand: Plum, Knife, Spa\n"
FOUR = "edition: suspect-advanced\nplayers: Ann, Bob, Cat, Dan\nme: Ann\nhand: Plum, Knife, Spa\n"
TWO = "edition: suspect\nplayers: Ann, Bob\nme: Ann\nhand: Plum, White, Knife, Spa\ntable: Green\n"
FAMILY = "edition: suspect\nplayers: Mum, Dad, Gran, Sam\nme: Sam\nhand: Rope, Knife\ntable: Plum\n"
CLASSIC = (
    "edition: classic\nplayers: Ann, Bob, Cat, Dan, Eve, Fay\nme: Ann\nhand: Plum, Knife, Hall\n"
)


def example_text(name):
    return (EXAMPLES / f"{name}.clue").read_text("utf-8")


def example(name):
    return read_game(example_text(name))


def game_of(header, *entries):
    return read_game(header + "\n".join(entries))
