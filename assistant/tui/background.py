"""Work that must not hold up a key press."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable
from contextlib import suppress
from threading import Event
from time import thread_time
from typing import TypeVar

from textual.widget import Widget

from assistant.deduce.effort import Cancelled, cancel_when

T = TypeVar("T")

BLINK = 0.03  # seconds: too short to notice


def in_a_blink(work: Callable[[], T]) -> T | None:
    """The result if it comes at once, which spares the screen a flicker. Otherwise None."""
    deadline = thread_time() + BLINK
    with suppress(Cancelled), cancel_when(lambda: thread_time() > deadline):
        return work()
    return None


def run_soon(owner: Widget, task: Callable[[], Awaitable[None]]) -> None:
    """Start the task as a worker, in place of the owner's last one."""
    owner.run_worker(task, exclusive=True)


async def in_background(work: Callable[[], T]) -> T:
    """Run `work` in a thread. Cancelling the worker that awaits it stops the thread too."""
    unwanted = Event()
    try:
        with cancel_when(unwanted.is_set):
            return await to_thread(work)
    finally:
        unwanted.set()
