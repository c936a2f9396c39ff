"""Compact form fields."""

from collections.abc import Iterable
from typing import TypeVar

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Select

from assistant.tui.widgets import Text

T = TypeVar("T")


def row(label: str, field: Widget) -> HorizontalGroup:
    return HorizontalGroup(Text(label, classes="label"), field, classes="row")


def choice(options: Iterable[tuple[str, T]], value: T) -> Select[T]:
    return Select(_as_text(options), value=value, allow_blank=False, compact=True)


def refill(select: Select[T], options: Iterable[tuple[str, T]], value: T) -> None:
    select.set_options(_as_text(options))
    select.value = value
    # Otherwise a value that has not changed would keep its old label.
    select.mutate_reactive(Select.value)  # type: ignore[misc]


def _as_text(options: Iterable[tuple[str, T]]) -> list[tuple[Content, T]]:
    """A Select would read plain strings as markup."""
    return [(Content(label), value) for label, value in options]
