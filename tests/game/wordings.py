"""Ways to say an entry, put together at random."""

from assistant.game.entries import Accusations, Glimpse, Leaves, Pass, Question
from assistant.game.languages import language_of

TITLES = language_of("en").titles


def pick(rng, choices):
    return rng.choice(choices.split("|"))


def nickname(rng, setup, name, is_card):
    """The name with a title, or a word or a beginning of it, if that can mean nothing else."""
    title = pick(rng, "Mr|Col.|Coln|Mme|Lady" if is_card else "Uncle|Nana|Dr")
    titled = f"{title} {name}" if name in setup.deck.suspects or not is_card else name
    form = rng.choice([name, titled, rng.choice(name.split()), name[: rng.randint(3, 5)].strip()])
    others = {*setup.players, *setup.deck.cards} - {name}
    first = form.split()[0].rstrip(".").lower()
    is_taken = any(word.startswith(first) for other in others for word in other.lower().split())
    return name if is_taken or form.lower() in TITLES else form


def worded(rng, setup, entry, called=lambda name, is_card: name):
    def who(player):
        name = called(player, False) if player in setup.players else player
        return pick(rng, f"{name}|I|you") if player == setup.me else name

    def cards(names, joiners):
        joiner = pick(rng, joiners)
        articles = pick(rng, "||the ") if joiner == " " else "||the "  # one never covers two
        return joiner.join(pick(rng, articles) + (called(n, True) if n else "?") for n in names)

    match entry:
        case Question():
            text = who(entry.asker) + pick(rng, " asks | asked for | asked about | suggests |: | ")
            text += cards(entry.cards, ", | and | | + ") + pick(rng, ": |, |. | | and | > | but ")
            text += pick(rng, ", | and |. | ").join(_answers(rng, entry, who, cards))
        case Glimpse(verb="shows"):
            holder, shown = who(entry.holder), cards(entry.cards, ", | and ")
            witness = who(entry.witness)
            text = pick(
                rng,
                f"{holder} showed {shown} to {witness}|{holder} showed {witness} {shown}"
                f"|{witness} was shown {shown} by {holder}",
            )
        case Glimpse():
            verbs, joiners = {
                "has": ("has|has got|holds", ", | and "),
                "has one of": ("has|has either|has one of", " or "),
                "lacks": ("lacks|has no|doesn’t have|hasnt got|does not hold", ", | or "),
                "reveals": ("reveals|turned over|showed everyone", ", | and "),
            }[entry.verb]
            text = f"{who(entry.holder)} {pick(rng, verbs)} {cards(entry.cards, joiners)}"
        case Accusations():
            text = "; ".join(
                f"{who(player)} {pick(rng, 'accuses|accused')} {cards(named, ', | | and ')}"
                + pick(rng, ": |, | and was | ")
                + pick(rng, "right|correct" if right else "wrong|incorrect|not right")
                for player, named, right in entry.declared
            )
        case Pass():
            text = who(entry.player) + pick(rng, " passes| passed| skips a turn")
        case Leaves():
            text = who(entry.player) + pick(rng, " leaves| has left| went home")
    text = "~ " * entry.aside + pick(rng, "|||3. |ok so ") + text + pick(rng, "||.")
    return rng.choice([text, text, text.lower()])


def _answers(rng, question, who, cards):
    for player, verb, card in question.replies:
        if verb == "shows" and card:
            yield f"{who(player)} {pick(rng, 'shows|showed|had')} {cards([card], ' ')}"
        elif verb == "shows":
            yield who(player) + pick(rng, " shows| showed a card| had one| disproves")
        elif verb == "passes":
            yield who(player) + pick(rng, " passes| said no| had none| couldn't help| didnt show")
        else:
            yield who(player) + pick(rng, " skipped| was skipped")
    if question.missed:
        yield pick(rng, ", ?|I didn't catch who showed")
    elif not question.shows:
        yield pick(rng, "nobody|no one could help|nobody had any|no shows|everyone passed")
