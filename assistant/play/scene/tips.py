"""The one piece of advice that the moment calls for, and taking it into the line."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from assistant.coach.showing import choose_card
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.errors import Unreadable
from assistant.game.notation import read_entry
from assistant.play import keys
from assistant.play.actions import Do
from assistant.play.drafts.accusation import AccusationDraft
from assistant.play.drafts.answer import AnswerDraft
from assistant.play.drafts.draft import Draft
from assistant.play.drafts.practice import Dictation, MyQuestion, RivalQuestion, Showdown
from assistant.play.drafts.question import QuestionDraft
from assistant.play.privacy import Refused
from assistant.play.prompt import Reading
from assistant.play.views import Button, TipView, Tone

if TYPE_CHECKING:
    from assistant.coach.advice import Advice
    from assistant.coach.briefing import Briefing
    from assistant.play.notepad import Notepad
    from assistant.play.window import Window

PATIENCE = 1.0  # seconds that `*` waits for the coach, so that it works when pressed blind
MORE = Button("more", Do.ADVICE, "f3")


class Tip(NamedTuple):
    verb: str
    cards: tuple[Card, ...]
    reason: str
    line: str = ""  # the quick keys, once the advice is taken
    tone: Tone = Tone.GUESS


def tip_view(notepad: "Notepad", reading: Reading, briefing: "Briefing | None") -> TipView | None:
    tip = _current_tip(notepad, reading, briefing)
    if tip is None:
        return None
    take = Button("take it", Do.TAKE_ADVICE, "*") if tip.line and reading.said is None else None
    buttons = [] if tip.verb == "Show" else [MORE]
    if tip.verb == "Ask" and not notepad.game.setup.rules.any_two_cards:
        buttons.append(Button("rooms", Do.ROOMS, "@"))
    cards = (" + " if tip.verb == "Ask" else ", ").join(tip.cards)
    return TipView(tip.verb, cards, tip.reason, tip.tone, take, tuple(buttons))


def take_advice(window: "Window", notepad: "Notepad") -> None:
    play = window.play
    if not window.secrets:
        raise Refused("The advice is hidden.")
    tip = None
    if play.preferences.advice and not notepad.lookback.past:
        play.briefing.try_for(PATIENCE)
        tip = _current_tip(notepad, notepad.prompt.read(), play.briefing.result)
    if not (tip and tip.line):
        raise Refused("There is no advice to take just now.")
    put_in_line(notepad, tip)


def asking(notepad: "Notepad", cards: tuple[Card, ...], reason: str = "") -> Tip:
    start, me = notepad.prompt.start, notepad.game.setup.me
    if not isinstance(start, QuestionDraft | MyQuestion):
        raise Refused("You cannot ask just now.")
    seat = "" if start.sketch().whose_turn == me else keys.SEATS[0]
    return Tip("Ask", cards, reason, seat + _keys(start, cards))


def put_in_line(notepad: "Notepad", tip: Tip) -> None:
    notepad.start_line(tip.line)
    if tip.verb == "Ask":  # the answer may follow in words
        notepad.prompt.set(tip.line, in_words=f"I ask {', '.join(tip.cards)}: ")


def _current_tip(notepad: "Notepad", reading: Reading, briefing: "Briefing | None") -> Tip | None:
    game, typed = notepad.game, notepad.prompt.text
    me, draft = game.setup.me, reading.draft
    draft = draft.logged if isinstance(draft, Dictation) else draft
    if (
        me is None
        or me not in game.progress.order + tuple(game.progress.out)
        or game.progress.ended
    ):
        return None
    if reading.said and reading.fault:
        with suppress(Unreadable):  # a question in words that still lacks its answer
            question = read_entry(f"{reading.said}: ?", game.setup, draft.sketch().whose_turn)
            if isinstance(question, Question) and question.asker != me:
                return _show(notepad, question, "")
    match draft:
        case AnswerDraft(question=question) if question.asker != me:
            done = any(show.card for show in question.shows if show.player == me)
            stopped = game.setup.answers == "first" and any(s.player != me for s in question.shows)
            return None if done or stopped else _show(notepad, question, typed)
        case RivalQuestion() if draft.mine:
            return _show(notepad, Question(draft.player, draft.cards), typed)
        case _ if briefing is None:
            return None
        case AccusationDraft(declarer=declarer) | Showdown(player=declarer):
            return _accuse(
                draft, briefing, briefing.advice if declarer == me else briefing.join, typed
            )
        case QuestionDraft(asker=player) | MyQuestion(player=player):
            advice = briefing.advice
            if advice.action == "ask":
                return asking(notepad, tuple(advice.cards), advice.reason) if player == me else None
            if player == me or (game.progress.turns_to_wait(me) == 0 and not typed):
                seat = "" if player == me == game.progress.turn or not typed else keys.SEATS[0]
                return _accuse(draft, briefing, advice, seat + keys.ACCUSES)
    return None


def _show(notepad: "Notepad", question: Question, typed: str) -> Tip | None:
    option = choose_card(notepad.game, question.asker, question.heard)
    line = option and typed and typed + _keys(notepad.prompt.start, option.cards)
    if option and isinstance(notepad.prompt.start, RivalQuestion):
        line = _keys(notepad.prompt.start, option.cards)
    return option and Tip("Show", option.cards, option.reason, line or "")


def _accuse(draft: Draft, briefing: "Briefing", advice: "Advice | None", typed: str) -> Tip | None:
    if advice is None or advice.action == "none":
        return None
    if advice.action in ("wait", "ask"):
        return Tip("Wait", (), advice.reason if advice.action == "wait" else briefing.hold)
    cards, reason = tuple(advice.cards), advice.reason
    if advice.action == "accuse" and (check := briefing.check):
        reason = f"Or check first: ask {' + '.join(check.cards)}. {check.reason}"
    line = typed + keys.I_ACCUSE + _keys(draft, cards)
    if not advice.proven:
        return Tip("Gamble?", cards, reason, line, Tone.TROUBLE)
    return Tip(
        "Accuse" if advice.action == "accuse" else "Join in with", cards, reason, line, Tone.PROVEN
    )


def _keys(draft: Draft, cards: tuple[Card, ...]) -> str:
    return "".join(map(keys.card_keys(draft.setup.deck, draft.setup.edition).__getitem__, cards))
