"""The one piece of advice that the moment calls for."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from assistant.coach.advice import Advice
from assistant.coach.showing import choose_card
from assistant.game.deck import Card
from assistant.game.setup import Player
from assistant.tui.drafts.accusation import AccusationDraft
from assistant.tui.drafts.answer import AnswerDraft
from assistant.tui.drafts.draft import Draft
from assistant.tui.drafts.practice import Drill, MyQuestion, RivalQuestion, Showdown
from assistant.tui.drafts.question import QuestionDraft
from assistant.tui.play.desk import Desk

ASK_INSTEAD = "Another question wins more often than accusing now."


class Tip(NamedTuple):
    verb: str
    cards: tuple[Card, ...]
    reason: str
    taken: Draft | None  # the entry line once the advice is taken
    gamble: bool = False


def current_tip(desk: Desk) -> Tip | None:
    me, draft = desk.game.setup.me, desk.draft
    if not (me and draft and desk.preferences.advice and desk.position.trusted):
        return None
    if desk.selected is not None:
        return None
    match draft:
        case AnswerDraft(question=q) | Drill(keyed=AnswerDraft(question=q)) if q.asker != me:
            done = any(show.card for show in q.shows if show.player == me)
            stopped = draft.setup.answers == "first" and any(s.player != me for s in q.shows)
            return None if done or stopped else _show(desk, draft, q.asker, q.heard)
        case RivalQuestion() if draft.mine:
            return _show(desk, draft, draft.player, draft.cards)
        case AccusationDraft(declarer=declarer) | Showdown(player=declarer) if declarer != me:
            return _accuse(desk, draft, desk.briefing.join if desk.briefing else None, me)
        case AccusationDraft() | Showdown() if desk.briefing:
            return _accuse(desk, draft, desk.briefing.advice, me)
        case QuestionDraft(asker=player) | MyQuestion(player=player) if desk.briefing:
            advice = desk.briefing.advice
            if advice.action == "ask" and player == me:
                cards = tuple(advice.cards)
                return Tip("Ask", cards, advice.reason, my_question(desk, cards))
            if player == me or (desk.game.progress.turns_to_wait(me) == 0 and not draft.cards):
                return _accuse(desk, draft, advice, me)
    return None


def my_question(desk: Desk, cards: tuple[Card, ...]) -> Draft | None:
    """The entry line with the user asking for those cards, if the user can ask now."""
    me, start = desk.game.setup.me, next(iter(desk.drafts), None)
    if isinstance(start, QuestionDraft) and me:
        return _with_cards(replace(start, asker=me), cards)
    return _with_cards(start, cards) if isinstance(start, MyQuestion) else None


def _show(desk: Desk, draft: Draft, asker: Player, asked: tuple[Card, ...]) -> Tip | None:
    option = choose_card(desk.game, asker, asked)
    if option is None:
        return None
    cards = tuple(option.cards)
    return Tip("Show", cards, option.reason, _with_cards(draft, cards))


def _accuse(desk: Desk, draft: Draft, advice: Advice | None, me: Player) -> Tip | None:
    if advice is None or advice.action == "none":
        return None
    if advice.action in ("wait", "ask"):
        return Tip("Wait", (), advice.reason if advice.action == "wait" else ASK_INSTEAD, None)
    cards = tuple(advice.cards)
    match draft:
        case AccusationDraft():
            taken = draft.joined(cards)
        case MyQuestion() | Showdown():
            taken = Showdown(draft.setup, draft.practice, draft.game, draft.player, cards)
        case _:
            taken = AccusationDraft(desk.game.setup, me, cards, out=desk.game.progress.out)
    verb = "Gamble" if not advice.proven else advice.action.capitalize()
    return Tip(verb, cards, advice.reason, taken, gamble=not advice.proven)


def _with_cards(draft: Draft, cards: tuple[Card, ...]) -> Draft:
    return reduce(lambda so_far, card: so_far.with_card(card), cards, draft)
