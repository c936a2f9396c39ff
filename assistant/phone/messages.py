"""Views and actions as JSON. An action is a list, such as `["Press", "g"]` or `["Do", "undo"]`."""

import json
from dataclasses import is_dataclass
from typing import NamedTuple

from assistant.play.actions import Action, Choose, Do, Point, Press, Select, Write

MAX_MESSAGE = 16384  # bytes, from the page


class Malformed(Exception):
    pass


class Tap(NamedTuple):
    """An action, as one page sent it."""

    number: int  # counts up, so that one that is sent again can be told
    stamp: str  # of the view that it was made on
    action: Action


def read_tap(message: str | bytes) -> Tap:
    try:
        match json.loads(message):
            case {"number": int(number), "stamp": str(stamp), "action": action} if 0 < number < 1e9:
                return Tap(number, stamp, _read_action(action))
    except (ValueError, RecursionError):
        pass
    raise Malformed


def _read_action(action: object) -> Action:
    json.dumps(action, ensure_ascii=False).encode()  # half a surrogate pair could not be saved
    match action:
        case ["Do", str(command)]:
            return Do(command)
        case ["Press", str(key)]:
            return Press(key)
        case ["Write", str(field), str(text)]:
            return Write(field, text)
        case ["Point", str(holder), str(card)]:
            return Point(holder, card)
        case ["Select", int(turn)] if not isinstance(turn, bool):
            return Select(turn)
        case ["Choose", str(option)]:
            return Choose(option)
    raise Malformed


def plain(value: object) -> object:
    """A view, or a part of one, as JSON's types. Each part says its class under `is`."""
    if isinstance(value, Do):
        return ["Do", value]
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Action):
        return [type(value).__name__, *vars(value).values()]
    if is_dataclass(value):
        fields = vars(value)
    elif hasattr(value, "_asdict"):
        fields = value._asdict()
    else:
        assert isinstance(value, tuple)
        return [plain(item) for item in value]
    return {"is": type(value).__name__} | {name: plain(item) for name, item in fields.items()}
