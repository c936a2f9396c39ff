"""A dataclass that is quick to define, since a launch defines dozens."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """It is replaced and never changed, which mypy checks, and it equals only itself."""
    return dataclass(cls, eq=False, repr=False)
