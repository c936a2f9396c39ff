"""Work that must not hold up a key.

A view asks for the jobs that it needs, and is drawn without those that are not done. One thread
does the first job that is still wanted, and drops it as soon as another comes first.
"""

from collections.abc import Callable
from contextlib import suppress
from threading import Condition, RLock, Thread
from time import thread_time
from typing import Any, Generic, TypeVar

from assistant.deduce.effort import Cancelled, cancel_when

T = TypeVar("T")


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self._running = work, RLock()
        self.done = self.slow = False
        self._result: T | None = None
        self._error: Exception | None = None

    @property
    def result(self) -> T | None:
        """None until it is done. A fault in the work comes out here, on the screen's thread."""
        if self._error:
            raise self._error
        return self._result

    def run(self, unwanted: Callable[[], bool]) -> None:
        """If another thread is at it already, wait for that one."""
        with self._running, suppress(Cancelled), cancel_when(unwanted):
            try:
                self._result = self._result if self.done else self._work()
            except Cancelled:
                raise
            except Exception as error:
                self._error = error
            self.done = True

    def try_for(self, seconds: float) -> None:
        """Have it done within that time, if it can be."""
        deadline = thread_time() + seconds
        if not self.done and self._running.acquire(timeout=seconds):
            try:
                self.run(lambda: thread_time() > deadline)
            finally:
                self._running.release()


class Background:
    def __init__(self, on_result: Callable[[], None]) -> None:
        self._on_result = on_result
        self._wanted: list[Job[Any]] = []
        self._changed, self._closed = Condition(), False
        self._thread = Thread(target=self._work, name="background", daemon=True)
        self.warm = False  # whether a job has ended, and so the slow imports are behind us

    def want(self, jobs: list[Job[Any]]) -> None:
        """These, in this order, in place of all that was wanted before."""
        with self._changed:
            self._wanted = jobs
            self._changed.notify_all()
        if jobs and self._thread.ident is None:
            self._thread.start()

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._next() is None)

    def close(self) -> None:
        self._closed = True
        self.want([])
        if self._thread.ident is not None:
            self._thread.join(timeout=2)

    def _next(self) -> Job[Any] | None:
        return None if self._closed else next((j for j in self._wanted if not j.done), None)

    def _work(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closed or self._next())
            if job := self._next():
                self._run(job)

    def _run(self, job: Job[Any]) -> None:
        job.run(lambda: self._next() is not job)
        if job.done and not self._closed:
            self.warm = True
            self._on_result()
