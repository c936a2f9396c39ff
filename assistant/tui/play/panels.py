"""What stands beside the sheet: the user's hand, the advice and the rivals."""

from textual.content import Content

from assistant.coach.showing import seen_by
from assistant.explain.voice import Voice
from assistant.game.words import percent
from assistant.tui import keys
from assistant.tui.play.desk import Desk
from assistant.tui.play.tips import Tip, current_tip
from assistant.tui.text import KEY, QUIET, button, clickable, fitted, flowed, meter, stacked, styled

CLOSENESS = ("far from solving", "halfway there", "close to solving")


def hand_panel(desk: Desk) -> Content:
    setup = desk.game.setup
    rows = [("Hand", setup.hand if desk.secrets else ()), ("Table", setup.table)]
    return stacked(
        Content.assemble((f"{label} ", QUIET), (", ".join(cards), "bold"))
        for label, cards in rows
        if cards
    )


def advice_panel(desk: Desk, width: int) -> Content:
    if not (desk.secrets and desk.preferences.advice) or desk.selected is not None:
        return Content()
    if tip := current_tip(desk):
        return _tip(desk, tip, width)
    if desk.briefing is None:
        return styled("⋯ Thinking", QUIET)
    if desk.briefing.advice.action == "none":
        return styled(desk.briefing.advice.reason, QUIET)
    if desk.briefing.guess and not desk.position.solution:
        cards, chance = desk.briefing.guess.cards, desk.briefing.guess.chance
        guess = f"{', '.join(cards)} ~{percent(chance)}%"
        return stacked([styled("Reading the table, a guess", QUIET), styled(guess, "italic")])
    return Content()


def is_gamble(desk: Desk) -> bool:
    tip = current_tip(desk)
    return bool(tip and tip.gamble)


def rivals_panel(desk: Desk, width: int) -> Content:
    """How close each rival is, and what they have seen of the user's hand."""
    if not desk.secrets or desk.selected is not None or desk.game.setup.me is None:
        return Content()
    seen = seen_by(desk.game)
    rivals = {rival.player: rival for rival in desk.briefing.rivals} if desk.briefing else {}
    players = desk.game.setup.after(desk.game.setup.me)
    name_width = min(8, max(Content(player).cell_length for player in players))
    lines = []
    for player in players:
        parts = []
        if rival := rivals.get(player):
            parts.append(meter(rival.closeness))
            if rival.warning:
                parts.append(styled("⚠ may accuse", "bold $text-error"))
            elif not seen.get(player):
                words = CLOSENESS[min(2, int(rival.closeness * 3))]
                fits = name_width + parts[0].cell_length + len(words) + 2 <= width
                parts.append(styled(words if fits else words.split()[0], QUIET))
        if cards := seen.get(player):
            parts.append(styled(f"saw {', '.join(cards)}", QUIET))
        if parts:
            line = Content(" ").join([fitted(Content(player), name_width), *parts])
            lines.append(fitted(line, width))
    return stacked(lines)


def shows_panel(desk: Desk) -> Content:
    """The unexplained shows, spelt out where there is room."""
    if not desk.secrets:
        return Content()
    voice = Voice(desk.game.setup)
    return stacked(
        Content.assemble(
            (f"{show.marker} ", "bold $text-secondary"),
            (f"{voice.does(show.holder, 'holds')} ", QUIET),
            voice.cards(show.cards, "or"),
        )
        for show in sorted(desk.position.open_shows, key=lambda show: show.holder)[:8]
    )


def _tip(desk: Desk, tip: Tip, width: int) -> Content:
    style = "bold italic $text-error" if tip.gamble else "bold $text-success"
    verb = f"{tip.verb}?" if tip.gamble else tip.verb
    heading = Content.assemble((f"{verb} ", style), (", ".join(tip.cards), "bold"))
    if tip.taken:
        key = keys.TAKE_ADVICE
        heading = clickable(styled(f"{key} ", KEY) + heading, f"press({key!r})")
    buttons = [button("F3", "more", "more_advice")] if tip.verb in ("Ask", "Gamble") else []
    if tip.verb == "Ask" and not desk.game.setup.rules.any_two_cards:
        buttons.append(button("@", "rooms", "rooms"))
    *reason, last = styled(tip.reason).wrap(width)
    return stacked([heading, *reason, flowed([last.rstrip(), *buttons], width)])
