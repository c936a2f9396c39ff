"""Ending with one line and the right exit status when the trouble is not in the game."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import Any, TextIO

import click

from assistant.cli.common import Failure
from assistant.game.errors import printable

# Windows reports a closed pipe as EINVAL.
WRITE_ERRORS = {errno.EPIPE, errno.EINVAL, errno.ENOSPC, errno.EFBIG, errno.EBADF, errno.EIO}


class Interrupted(Failure):
    exit_code = 130  # what a shell reports for Ctrl+C


class GuardedGroup(click.Group):
    """Click by itself exits with 1 for a closed pipe or Ctrl+C, and here 1 is a contradiction."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # not every encoding has every name's letters
        try:
            return super().main(*args, **kwargs)
        except OSError:  # not even the message could be written
            _abandon(sys.stderr)
            sys.exit(Failure.exit_code)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if sys.stdout is None:
            raise Failure("Cannot write the output: it is closed.")
        with _guarded():  # --help and --version print from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _guarded():
            return super().invoke(ctx)


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise Interrupted("Stopped by Ctrl+C.") from None
    except OSError as error:
        if error.filename or error.errno not in WRITE_ERRORS:
            raise Failure(printable(f"Cannot go on: {error}.")) from None
        _abandon(sys.stdout)
        raise Failure(f"Cannot write the output: {error.strerror}.") from None


def _abandon(stream: TextIO) -> None:
    """Python would try the unwritten text again as it exits, and then change the exit status."""
    with suppress(OSError):
        stream.close()
