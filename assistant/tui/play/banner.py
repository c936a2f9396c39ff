"""The top of the screen: the alert, or else the best guess and a line of notices."""

from textual.content import Content

from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed, percent
from assistant.tui.dialogs.ending import outcome
from assistant.tui.play.desk import Desk, Privacy
from assistant.tui.text import QUIET, button, clickable, fitted, spaced, stacked, styled

DISCREET_ALERT = "•"  # in place of the title's "·"


def banner_look(desk: Desk) -> str:
    """The banner's style class."""
    if desk.selected is not None:
        return "-past"
    if desk.position.in_doubt:
        return "-doubt"
    return "-alert" if desk.position.alerting and desk.secrets else ""


def banner(desk: Desk, width: int) -> Content:
    match banner_look(desk):
        case "-alert":
            return _alert(desk, width)
        case "-doubt":
            return _doubt(desk)
    guess, notice = _best_guess(desk), _notice(desk)
    title = _title(desk)
    if width > 60 and title.cell_length + guess.cell_length + 2 > width:
        title = _title(desk, short=True)
    gap = width - title.cell_length - guess.cell_length
    if gap < 2:
        return stacked([fitted(title, width), fitted(guess, width), *filter(None, [notice])])
    return stacked([title + " " * gap + guess, notice])


def file_warning(desk: Desk) -> Content:
    game_file = desk.game_file
    if not game_file.warning:
        return Content()
    remedy = [] if game_file.saved else [button("^s", "save elsewhere", "save_as")]
    return spaced([styled(f"⚠ {game_file.warning}", "bold"), *remedy])


def _alert(desk: Desk, width: int) -> Content:
    game, cards = desk.game, ", ".join(desk.position.solution or ())
    wait = game.progress.turns_to_wait(game.setup.me) if game.setup.me else None
    if wait is None:
        headline = f"★ The envelope is known: {cards}"
        when = "You are out, and cannot accuse." if game.setup.me else "You are watching."
    else:
        headline = f"★ Ready to accuse: {cards}"
        when = f"Wait {counted(wait, 'turn')}." if wait else "You may accuse now."
        if game.setup.rules.joint_accusations:
            when += (
                " If anyone declares, join at once." if wait else " Or join anyone who declares."
            )
    weak = desk.safety and len(desk.safety.weak_links)
    safety = (
        "" if weak is None else f"Hangs on {counted(weak, 'entry')}" if weak else "Survives a slip"
    )
    why = f"{safety}  = why"
    gap = width - Content(headline).cell_length - len(why)
    if gap >= 2:
        text = stacked([styled(headline, "bold") + " " * gap + why, styled(f"  {when}")])
    else:
        text = stacked([styled(headline, "bold"), styled(f"  {when}  {why.strip()}")])
    return clickable(text, "why_alert")


def _doubt(desk: Desk) -> Content:
    sound = desk.position.fits_until
    since = f"as it stood after turn {sound}" if sound else "from the set-up alone"
    headline = styled("⚠ In doubt: the entries contradict each other.  ^r repair", "bold")
    return clickable(
        stacked([headline, styled(f"  The sheet is {since}. No alert until it is mended.")]),
        "repair",
    )


def _title(desk: Desk, short: bool = False) -> Content:
    game = desk.game
    if desk.selected is not None:
        when = f"after turn {desk.selected}" if desk.selected else "before turn 1"
        return styled(f"◀ {when}" if short else f"◀ As it stood {when}", "bold")
    hint = DISCREET_ALERT if desk.position.alerting and desk.privacy is Privacy.DISCREET else "·"
    stage = "over" if game.progress.ended else f"turn {len(game.entries) + 1}"
    name = "Practice" if desk.practice else "Clue" if short else game.setup.edition.title
    return Content.assemble((name, "bold"), (f" {hint} {stage}", QUIET))


def _best_guess(desk: Desk) -> Content:
    position = desk.position
    if not desk.secrets or position.in_doubt:
        return Content()
    if position.solution:
        return Content.assemble(("Envelope ", QUIET), (", ".join(position.solution), "bold"))
    if position.best_guess is None:
        return Content()
    cards, odds = position.best_guess
    return Content.assemble(
        ("Best guess ", QUIET), f"{', '.join(cards)} ", (f"{percent(odds)}%", "bold")
    )


def _notice(desk: Desk) -> Content:
    position, progress = desk.position, desk.position.game.progress
    if position.in_doubt:
        return styled(f"In doubt: this is the sheet after turn {position.fits_until}.")
    if position.working:
        return styled("⋯ Working. The marks shown are proven; more may follow.", "italic")
    if progress.ended:
        return styled(outcome(progress), "bold")
    if not desk.secrets:
        veiled = desk.privacy is Privacy.HIDDEN
        return button("F2", "show", "app.hide") if veiled else button(";", "peek", "app.peek")
    if position.sheet.deals is None:
        more = "" if position.sheet.marks.complete else ", and more may be provable"
        return styled(f"Odds are not available: too many cases. Marks are proven{more}.")
    if solved := position.sheet.held_by(ENVELOPE):
        kinds = listed(progress.setup.deck.kind_of[card] for card in solved)
        return styled(f"★ Solved the {kinds}: {listed(solved)}", "$text-warning")
    envelopes = len(position.sheet.envelopes or ())
    return styled(f"{counted(envelopes, 'envelope')} still possible", QUIET)
