"""Continue on my phone."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from assistant.play.pages.page import Page
from assistant.play.privacy import Refused
from assistant.play.views import Block, Button, Code, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window


class PhonePage(Page):
    title = "Continue on my phone"
    has_secrets = False

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        if self.play.serve_phone is None:
            raise Refused("This copy of the app cannot reach a phone.")
        self.link = self.play.phone = self.play.phone or self.play.serve_phone(self.play)

    def public(self) -> Iterable[Block]:
        status = self.link.status()
        yield Text(status.message, Tone.TROUBLE if status.trouble else Tone.PLAIN)
        if status.link:
            yield from (Code(status.code), Text(status.link, Tone.STRONG))

    def buttons(self) -> Iterable[Button]:
        yield self.button("new link, for another phone", self.link.renew, "n")
