"""The server with no terminal app beside it: the link, the code until it is used, and stopping."""

import asyncio
import signal
from contextlib import closing, suppress
from pathlib import Path

from rich.console import Console, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from assistant.phone.pairing import Pairing
from assistant.phone.server import PhoneServer
from assistant.play.game_in_play import GameInPlay
from assistant.play.phone_link import PhoneStatus

NEW_LINK = "For another phone, start again with --new-link."
STOPPING = "Keep this running while you play. Ctrl+C stops it."


def serve(path: Path | None, host: str | None, port: int | None, new_link: bool) -> None:
    """Until a signal stops it. Raises CannotServe, or Unreadable for the file."""
    pairing = Pairing()
    resume = pairing.paired and not new_link  # the phone's page expects the game that it had
    with closing(GameInPlay(path, resume=resume)) as play, suppress(KeyboardInterrupt):
        asyncio.run(_serve(play, pairing, host, port, new_link))


async def _serve(
    play: GameInPlay, pairing: Pairing, host: str | None, port: int | None, new_link: bool
) -> None:
    changed = asyncio.Event()
    server = PhoneServer(play, pairing, changed.set, host, port)
    showing = asyncio.current_task()
    assert showing
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), showing.cancel)
    console = Console(stderr=True, no_color=False)  # a camera needs the code dark on light
    try:
        await server.listen(new_link)
        print(server.status().link, flush=True)
        with Live(console=console, auto_refresh=False, transient=True) as live:
            while await changed.wait():
                changed.clear()
                status = server.status()
                lines = [status.message, *([NEW_LINK] if pairing.paired else []), STOPPING]
                if console.is_interactive:  # only there can the code be taken away again
                    live.update(_beside_code(status, "\n\n".join(lines), console), refresh=True)
                else:
                    console.out(" ".join(lines), highlight=False)
    except asyncio.CancelledError:
        pass
    finally:
        await server.stop()


def _beside_code(status: PhoneStatus, words: str, console: Console) -> RenderableType:
    if not status.code or not console.encoding.startswith("utf"):
        return Text(words)
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, width=len(status.code[0]))
    grid.add_column(max_width=60, vertical="middle")
    grid.add_row(Text("\n".join(status.code), style="#000000 on #ffffff"), Text(words))
    return grid
