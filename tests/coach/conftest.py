import pytest

from assistant.deduce import counting
from assistant.deduce.effort import OverBudget
from assistant.deduce.marks import find_marks


@pytest.fixture
def uncountable(monkeypatch):
    """Every count passes its budget."""

    def give_up(*_):
        raise OverBudget

    monkeypatch.setattr(counting, "lay_paths", give_up)
    counting.count_deals.cache_clear()
    yield
    find_marks.cache_clear()
