"""Stopping long work: when it passes its budget, or when nobody wants it any more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


class Cancelled(Exception):
    """The position has changed, so the result is no longer wanted."""


class OverBudget(Exception):
    """The work would take more time or memory than it was allowed."""


@contextmanager
def cancel_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    """Within this block, work raises Cancelled soon after `unwanted()` turns true."""
    token = _unwanted.set(unwanted)
    try:
        yield
    finally:
        _unwanted.reset(token)


def checkpoint() -> None:
    if _unwanted.get()():
        raise Cancelled


class Budget:
    """An allowance of steps. Counting steps, not seconds, keeps results the same everywhere."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        checkpoint()
        self.left -= steps
        if self.left < 0:
            raise OverBudget
