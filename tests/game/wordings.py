"""Ways to say an entry, put together at random."""

from assistant.game.entries import Accusations, Glimpse, Leaves, Pass, Question


def pick(rng, choices):
    return rng.choice(choices.split("|"))


def worded(rng, setup, entry):
    def who(player):
        return pick(rng, f"{player}|I|you") if player == setup.me else player

    def cards(names, joiners):
        joiner = pick(rng, joiners)
        return joiner.join(pick(rng, "||the ") + (name or "?") for name in names)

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
        yield pick(rng, "?|I didn't catch who showed")
    elif not question.shows:
        yield pick(rng, "nobody|no one could help|nobody had any|no shows|everyone passed")
