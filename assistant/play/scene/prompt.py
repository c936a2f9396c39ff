"""The foot of the screen: the line, what it means, and what is wanted next."""

from typing import TYPE_CHECKING

from assistant.game.editions import EDITIONS
from assistant.game.entries import Entry, Question
from assistant.game.errors import Hedge, OtherEdition, Unreadable
from assistant.game.notation import read_so_far
from assistant.game.notation.reading.messages import Unfinished
from assistant.game.setup import Setup
from assistant.play.actions import Do
from assistant.play.drafts.draft import Draft, key
from assistant.play.drafts.practice import Dictation
from assistant.play.drafts.question import QuestionDraft
from assistant.play.notepad import PAUSED, SKIPPED, Notepad
from assistant.play.pages.page import no_such_key
from assistant.play.privacy import MASK, Refused, overheard
from assistant.play.prompt import WORDS, Reading
from assistant.play.telling import BLANK, told
from assistant.play.views import Button, PromptView, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window

BACK = Button("back", Do.CANCEL, "escape")
WHY = Button("why", Do.WHY, "=")
MENDS = (
    Button("change", Do.CHANGE, "e"),
    Button("add before", Do.INSERT, "i"),
    Button("delete", Do.DELETE, "d"),
    Button("set aside", Do.SET_ASIDE, "~"),
    Button("note", Do.NOTE, "n"),
)


def prompt_view(window: "Window", notepad: Notepad, reading: Reading) -> PromptView:
    prompt, game = notepad.prompt, notepad.game
    if idle := _not_logging(window, notepad):
        meaning, hint = idle
        return PromptView("", 0, False, meaning, False, _with(window.message, hint), logging=False)

    meaning, ready, hint = (_in_keys if reading.said is None else _in_words)(
        window, notepad, reading
    )
    entry = reading.entry if window.secrets and not reading.supposing else None
    if slip := entry and _against_my_hand(entry, game.setup):
        hint = hint._replace(text=slip, tone=Tone.TROUBLE)
    if ready:
        does = "tries it" if reading.supposing else reading.draft.ON_ENTER
        hint = hint._replace(buttons=(Button(does, Do.ENTER, "enter", main=True), *hint.buttons))
    if prompt.text and reading.said is None and not window.remote:
        hint = hint._replace(buttons=(*hint.buttons, Button("back", Do.BACK, "⌫")))
    if reading.note and window.secrets:
        meaning += f"  {reading.note}"
    if mending := notepad.lookback.mending:
        meaning = f"{'Change' if mending.replacing else 'New'} turn {mending.at + 1}: {meaning}"
    if prompt.untouched:
        hint = hint._replace(text="Change its end, or log it again from the start.")
    if notepad.cursor and not prompt.text:
        seen = (
            ()
            if game.setup.practice is not None
            else (key("+", "I saw it here"), key("-", "I know it's not"))
        )
        hint = Text("This mark:", buttons=(WHY, key("(", "what if it's here?"), *seen))

    words = reading.said is not None
    hidden_colon = int(window.remote and prompt.text.startswith(WORDS))
    typed, cursor = prompt.text[hidden_colon:], max(0, len(prompt.line.before) - hidden_colon)
    if typed and not window.secrets:
        typed, cursor = MASK, len(MASK)  # its length would give the card away
    example = _example(reading.draft, window.secrets) if not typed else ""
    return PromptView(
        typed, cursor, words, meaning, ready, _with(window.message, hint), True, example
    )


def _example(draft: Draft, secrets: bool) -> str:
    """A question that could be asked at this table, and that the deal does not rule out."""
    setup, asker = draft.setup, draft.sketch().whose_turn
    if not (isinstance(draft, QuestionDraft | Dictation) and asker):
        return ""
    placed, left = {*setup.table, *setup.hand * secrets}, draft.at.progress.left
    kinds = [*setup.deck.kinds.values()][: setup.rules.question_size]
    cards = [min(reversed(kind), key=placed.__contains__) for kind in kinds]
    shower = next((p for p in setup.after(asker) if p != setup.me and p not in left), "nobody")
    seen = f" showed {cards[0]}" * (asker == setup.me and shower != "nobody")
    return f"as in: {' '.join(cards)}, {shower}{seen}".lower()


def _with(message: Text | None, hint: Text) -> Text:
    """A message takes the hint's words, and leaves its buttons."""
    return message._replace(buttons=hint.buttons) if message else hint


def _not_logging(window: "Window", notepad: Notepad) -> tuple[str, Text] | None:
    if notepad.lookback.browsing:
        mends = MENDS if notepad.lookback.selected else MENDS[1:2]
        buttons = (
            *(b for b in mends if b.action is Do.NOTE or not window.play.practice),
            WHY,
            BACK,
        )
        return "Looking back." + " ↑ and ↓ choose a turn." * (not window.remote), Text(
            "", buttons=buttons
        )
    if notepad.game.progress.ended and not (notepad.lookback.mending or notepad.prompt.text):
        next_up = (Button("next game", Do.NEW_GAME, "ctrl+n"), Button("review", Do.REVIEW, "f4"))
        return "The game is over.", Text("", buttons=(*next_up, Button("score", Do.SCORE)))
    if notepad.paused:
        return PAUSED, Text("")
    return None


def _in_keys(window: "Window", notepad: Notepad, reading: Reading) -> tuple[str, bool, Text]:
    draft, tell = reading.draft, told if window.secrets else overheard
    hint = window.about(reading.fault) if reading.fault else Text(draft.wants())
    if reading.skipped and not reading.fault:
        hint = Text(f"{SKIPPED} {hint.text}", Tone.TROUBLE)
    return (
        tell(draft.sketch(), draft.setup),
        bool(reading.entry),
        hint._replace(buttons=tuple(draft.choices())),
    )


def _in_words(window: "Window", notepad: Notepad, reading: Reading) -> tuple[str, bool, Text]:
    draft, setup, said, fault = (
        reading.draft,
        reading.draft.setup,
        reading.said or "",
        reading.fault,
    )
    tell = told if window.secrets else overheard
    if reading.supposing:
        try:
            return f"What if {tell(notepad.what_if.read(said), setup)}?", True, Text("")
        except Unreadable:
            return f"What if {BLANK}?", False, Text("As in “what if Bob has Rope”.", Tone.QUIET)
    if reading.note and not said:
        return "A note on the last turn:", True, Text("")
    if not fault:
        return tell(draft.sketch(), setup), bool(reading.entry), Text(draft.wants())
    if not window.secrets:
        return BLANK, False, Text("Your words are hidden.", Tone.QUIET)

    meaning = read_so_far(said, setup, draft.sketch().whose_turn) or BLANK
    if isinstance(fault, Hedge):
        return (
            meaning,
            False,
            Text(fault.message, buttons=(Button("try a what if", Do.TAB, "tab"),)),
        )
    if isinstance(fault, OtherEdition) and not window.play.practice:
        switch = Button(f"switch to {EDITIONS[fault.edition].title}", Do.TAB, "tab")
        return meaning, False, Text(fault.message, buttons=(switch,))
    if isinstance(fault, Refused):
        return meaning, False, window.about(fault)
    if meaning == BLANK and _in_another_alphabet(said, (*setup.players, *setup.deck.cards)):
        return meaning, False, Text(no_such_key(said[0]), Tone.TROUBLE)
    if meaning != BLANK and isinstance(fault, Unfinished):
        return meaning, False, Text(fault.message, Tone.QUIET)
    return meaning, False, Text("Say who did what, or put # before a note.", Tone.QUIET)


def _against_my_hand(entry: Entry, setup: Setup) -> str:
    """The commonest slip, which needs no solver and so can be named before Enter."""
    if isinstance(entry, Question) and setup.me in entry.passers(setup):
        for card in (card for card in entry.heard if card in setup.hand):
            return f"That has you say no, but you have {card}."
    return ""


def _in_another_alphabet(said: str, names: tuple[str, ...]) -> bool:
    first = said[:1].casefold()
    return (
        first.isalpha()
        and not first.isascii()
        and not any(first in name.casefold() for name in names)
    )
