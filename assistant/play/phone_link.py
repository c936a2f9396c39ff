"""What the terminal needs to know of the server that takes the game to a phone."""

from typing import NamedTuple, Protocol


class PhoneStatus(NamedTuple):
    message: str
    trouble: bool = False
    link: str = ""  # only until a phone has used it
    code: tuple[str, ...] = ()  # the link as a QR code, in half blocks that stand for dark


class PhoneLink(Protocol):
    def status(self) -> PhoneStatus: ...

    def renew(self) -> None:
        """Make a new link, which shuts out the paired phone. After trouble, try again."""

    async def stop(self) -> None: ...
