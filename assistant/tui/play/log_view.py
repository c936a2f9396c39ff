"""The log, in short form, with what each entry newly proved."""

from dataclasses import replace

from textual.content import Content
from textual.events import MouseScrollDown, MouseScrollUp
from textual.widget import Widget

from assistant.game.entries import Accusations, Entry, Glimpse, Question
from assistant.game.notation import write_entry
from assistant.tui.drafts.draft import MASK
from assistant.tui.play.desk import Desk
from assistant.tui.text import FAINT, QUIET, clickable, fitted, stacked, styled


class LogView(Widget):
    """Draws only the entries in view, so a long log costs no more than a short one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.auto_links = False
        self.scrolled_back = 0  # entries, by the mouse wheel

    def render(self) -> Content:
        count, selected, height = len(self.desk.game.entries), self.desk.selected, self.size.height
        if not count:
            return styled("The log is empty.", FAINT)
        self.scrolled_back = max(0, min(self.scrolled_back, count - 1))
        turn = count - self.scrolled_back if selected is None else max(1, selected)
        lines, earlier, later = self._lines(turn), turn - 1, turn + 1
        while len(lines) < height and (earlier or (selected is not None and later <= count)):
            if selected is not None and later <= count:
                lines, later = [*lines, *self._lines(later)][:height], later + 1
            if earlier and len(lines) < height:
                above, earlier = self._lines(earlier), earlier - 1
                room = height - len(lines)
                lines = (above if len(above) <= room else [Content()] * room) + lines
        return stacked(lines[:height])

    def on_mouse_scroll_up(self, _: MouseScrollUp) -> None:
        self._wheel(1)

    def on_mouse_scroll_down(self, _: MouseScrollDown) -> None:
        self._wheel(-1)

    def _wheel(self, back: int) -> None:
        self.scrolled_back += back
        self.refresh()

    def _lines(self, turn: int) -> list[Content]:
        desk, entry = self.desk, self.desk.game.entries[turn - 1]
        indent = len(str(len(desk.game.entries))) + 1
        width, chosen = max(8, self.size.width - indent), turn == desk.selected
        lines = self._short(turn, entry).wrap(width)
        if chosen:
            lines = [styled(fitted(line, width).plain, "reverse") for line in lines]
        if desk.secrets and turn <= len(desk.news) and (news := desk.news[turn - 1]):
            note = styled(f"so {news}", "italic $text-secondary")
            whole = chosen or turn == len(desk.game.entries)
            lines += note.wrap(width)[:4] if whole else [fitted(note, width)]
        margins = [f"{turn:>{indent - 1}} ", *[" " * indent] * len(lines)]
        return [
            clickable(styled(margin, FAINT) + line.rstrip(), f"select({turn})")
            for margin, line in zip(margins, lines, strict=False)
        ]

    def _short(self, turn: int, entry: Entry) -> Content:
        if not self.desk.secrets:
            entry = _masked(entry)
        text = self._question(turn, entry) if isinstance(entry, Question) else None
        text = text or Content(write_entry(replace(entry, aside=False)))
        return Content("~ ") + styled(text.plain, f"strike {QUIET}") if entry.aside else text

    def _question(self, turn: int, question: Question) -> Content:
        def name(player: str) -> str:
            return "You" if player == self.desk.game.setup.me else player

        shows = self.desk.position.open_shows if self.desk.secrets else ()
        markers = {show.holder: show.marker for show in shows if turn - 1 in show.entries}
        answer = [
            Content.assemble(
                name(player),
                f" {card}" * bool(card),
                (markers.get(player, ""), "bold $text-secondary"),
            )
            if verb == "shows"
            else Content(f"{name(player)} {verb}")
            for player, verb, card in question.replies
        ]
        if question.missed or not question.shows:
            answer.append(Content("?" if question.missed else "nobody"))
        cards = ", ".join(card or "?" for card in question.cards)
        asked = Content.assemble((name(question.asker), "bold"), f" {cards} ", ("→ ", QUIET))
        return asked + Content(", ").join(answer)


def _masked(entry: Entry) -> Entry:
    """The entry without the cards that only the user saw."""
    match entry:
        case Question():
            return replace(entry, replies=tuple(r._replace(card=None) for r in entry.replies))
        case Glimpse() if entry.verb != "reveals":
            return replace(entry, cards=(MASK,))
        case Accusations():
            return replace(entry, declared=tuple(a._replace(cards=()) for a in entry.declared))
    return entry
