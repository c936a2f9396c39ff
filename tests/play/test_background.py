from threading import Event

import pytest

from assistant.deduce.effort import checkpoint
from assistant.play.background import Background, Job


@pytest.fixture
def background():
    yield (background := Background(lambda: None))
    background.close()


def test_a_job_that_is_no_longer_first_gives_way(background):
    started = Event()

    def for_ever():
        while True:
            started.set()
            checkpoint()

    endless, quick = Job(for_ever), Job(lambda: 7)
    background.want([endless])
    started.wait()
    background.want([quick])
    background.wait()
    assert (quick.result, endless.done) == (7, False)


def test_a_job_under_way_is_not_started_a_second_time(background):
    started, go_on, runs = Event(), Event(), []
    job = Job(lambda: (runs.append(1), started.set(), go_on.wait()))
    background.want([job])
    started.wait()
    job.try_for(0.01)
    go_on.set()
    background.wait()
    assert (job.done, runs) == (True, [1])


def test_a_fault_in_the_work_is_not_lost(background):
    background.want([job := Job(lambda: 1 / 0)])
    background.wait()
    with pytest.raises(ZeroDivisionError):
        _ = job.result
