"""Views and actions as JSON. An action is a list, such as `["Press", "g"]` or `["Do", "undo"]`."""

import json
from itertools import chain, repeat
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


def plain(value: object, before: object = None) -> object:
    """A part of a view in JSON's types, with its class under `is`.

    Whatever is as it was `before` becomes `{}`, so a tap costs little however long the log is.
    """
    if isinstance(value, Do):
        return ["Do", value]
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Action):
        return [type(value).__name__, *vars(value).values()]
    if type(before) is not type(value):
        before = None
    elif before == value:
        return {}
    if names := getattr(value, "__match_args__", None):  # a dataclass or a named tuple
        parts = {name: plain(getattr(value, name), getattr(before, name, None)) for name in names}
        return {"is": type(value).__name__} | parts
    assert isinstance(value, tuple)
    earlier = chain(before if isinstance(before, tuple) else (), repeat(None))
    return list(map(plain, value, earlier))
