import pytest

from assistant.play.game_in_play import GameInPlay
from tests.play.user import User


@pytest.fixture
def sit(tmp_path):
    """Sit down at the game in that text, or with none, at the first screen."""
    plays = []

    def sit(text=None, name="game.clue", **window):
        path = None if text is None else tmp_path / name
        if text:
            path.write_text(text, "utf-8")
        plays.append(GameInPlay(path))
        return User(plays[-1], **window)

    yield sit
    for play in plays:
        play.close()
