"""The words of the table, by the role that each plays in a line.

A word that is not here, and is not a name, is never skipped: it gets the line refused.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from assistant.game.setup import ENVELOPE, FACE_DOWN
from assistant.game.words import word_set


class Role(IntEnum):  # quicker to look up than a plain Enum
    PLAYER = auto()
    ME = auto()
    GROUP = auto()  # nobody, everyone, the others
    PLACE = auto()
    PRONOUN = auto()  # could be anyone
    OBJECT = auto()  # a pronoun after the verb, where the rules say who is meant
    CARD = auto()
    AMOUNT = auto()  # cards that are not named
    NOTHING = auto()
    UNHEARD = auto()
    VERB = auto()
    NOT = auto()
    NO = auto()
    VERDICT = auto()
    TURN = auto()
    JOINER = auto()
    HEDGE = auto()
    OPENER = auto()  # says nothing, and stands before a clause
    FILLER = auto()  # says nothing
    UNCLEAR = auto()  # fits several names


class Word(NamedTuple):
    role: Role
    value: str = ""
    text: str = ""  # as it was typed
    needs_verb: bool = False  # it fits a name of the other kind better
    has_article: bool = False
    is_part: bool = False  # only some of the words of a card's name


# Groups are spelt with a comma, which no player's name can hold.
NOBODY, NOTHING, EVERYONE = "nobody,", "nothing,", "everyone,"
NOBODY_ELSE, EVERYONE_ELSE = "nobody else,", "everyone else,"
GROUPS = (NOBODY, NOTHING, EVERYONE, NOBODY_ELSE, EVERYONE_ELSE)
SIGN = "sign"  # the text of a joiner that could stand for “or” or “not”, as in `has -Knife`

# In each list, | parts the phrases, and / the words that can stand in one place. _ is no word.
_VERBS = {
    "asks": """ask/asks/asked/asking | suggest/suggests/suggested/suggesting | try/tries/tried
        | want/wants/wanted | want/wants/wanted to see/know | call/calls/called | names/named
        | picks/picked/chooses/chose | checks/checked | request/requests/requested
        | query/queries/queried | propose/proposes/proposed | questions/questioned
        | inquires/inquired/enquires/enquired | go/goes/went/going for/with
        | look/looks/looked/looking for | make/makes/made a suggestion
        | ask/asks/asked around/round | ask/asks/asked the table/group
        | 's question/suggestion _/is/was""",
    "guesses": """guess/guesses/guessed/guessing | 's guess _/is/was
        | say/says/said""",  # asks, or accuses
    "shows": """show/shows/showed/shown/showing | give/gives/gave | flash/flashes/flashed
        | had to show | hands/handed/slides/slid _/over | accidentally shows/showed/flashed
        | shares/shared""",
    "helps": """help/helps/helped | help/helps/helped out | disprove/disproves/disproved/disproven
        | refute/refutes/refuted | yes/yep | say/says/said yes | objects/objected
        | prove/proves/proved it/him/her wrong""",
    "answers": """answer/answers/answered _/with | respond/responds/responded _/with
        | reply/replies/replied _/with""",
    "passes": "pass/passes/passed/passing | has/had to pass",
    "says no": "say/says/said/answers/answered no | nope | shakes/shook his/her/their head",
    "skipped": """skip/skips/skipped | gets/got skipped
        | miss/misses/missed a/his/her/my/their turn/go""",
    "has": """has/have/had/'ve | hold/holds/held/holding | own/owns | contain/contains
        | belongs to""",
    "lacks": "lack/lacks/lacked/lacking",
    "missing": "missing",  # lacks, or is away
    "drops": "_/accidentally drops/dropped",
    "gets": "get/gets/got | receives/received | sees/saw",
    "reveals": """_/accidentally reveal/reveals/revealed/revealing | turns/turned/flips/flipped
        | turn/turns/turned/flips/flipped over/up | exposes/exposed""",
    "accuses": """accuse/accuses/accused/accusing | _/'s _/final accusation
        | make/makes/made an/his/her/my/their accusation""",
    "leaves": """leave/leaves/left/leaving/quit/quits _/early
        | leave/leaves/left/leaving/quit/quits the game/table | stops/stopped playing
        | drops/dropped out
        | go/goes/went/gone/going home | go/goes/went/gone/going to bed
        | has/had/have to leave/go | has/had/have to go home | has/had/have to go to bed""",
    "is": "is/are/am/was/were/been/'m/'re",
    "'s": "'s",
    "does": "do/does/did",
    "can": "can/could | able to",
}
_CATCH = "_/i didnt/couldnt catch/hear | _/i did not catch/hear | _/i missed"
_DONT_KNOW = "_/i didnt see | _/i did not see | _/i dont know | no idea"
_WORDS = {
    Role.ME: {"": "i | me | you | myself"},
    Role.GROUP: {
        NOBODY: """nobody/noone/unanswered/undisproved | no one/1/body | no - one | none of us
            | not one of us | nothing/none from anyone/anybody
            | _/was/were not disproved/refuted/answered""",
        EVERYONE: """everyone/everybody | all _/two/three/four/five/players | we/they all
            | all of us/them""",
        NOBODY_ELSE: "nobody/noone else | no one else",
        EVERYONE_ELSE: "everyone/everybody else | _/all the others/rest",
    },
    Role.PLACE: {ENVELOPE: "envelope", FACE_DOWN: "face _/- down _/pile | facedown"},
    Role.PRONOUN: {"": "they/we/someone/somebody/anyone/anybody/hes/shes", "one": "he/she"},
    Role.OBJECT: {"": "him/her/them/his/their/my"},
    Role.AMOUNT: {
        "one": """one | it | that | _/a/one card | cards | _/the/those/these cards | those/these
            | one of his/her/my/their/those/these/the cards""",
        "something": """something _/else | another card | a/another card _/that i didnt catch/hear
            | something _/else _/that i didnt catch/hear | something _/else _/, i missed _/it""",
        "one of": "one of | at least one of",
        "either": "either _/one/card _/of",
        "any": "any _/one/card/cards _/of | anything",
        "both": "both _/cards | both of",
    },
    Role.NOTHING: {
        "neither": "neither _/one/card _/of",
        "": """nothing | none _/of | no card/cards/show/shows/luck/takers/help/match
            | no - show/shows | nil/nada/zilch | draws/drew a blank
            | it went/goes _/all/right _/the _/way round/around""",
    },
    Role.UNHEARD: {
        "?": "?",
        "words": _CATCH,
        "card": " | ".join(f"{c} the other/second/third _/one/card" for c in _CATCH.split("|")),
        "answer": " | ".join(
            f"{catch} who _/showed/answered | {catch} the answer"
            for catch in [*_CATCH.split("|"), *_DONT_KNOW.split("|")]
        ),
    },
    Role.VERB: _VERBS,
    Role.NOT: {"": "not | never"},
    Role.NO: {"": "no"},
    Role.VERDICT: {
        "right": "right/rightly/correct/correctly | got/gets it right",
        "wrong": """wrong/wrongly/incorrect/incorrectly | not right/correct | got/gets it wrong
            | loses/lost/fails/failed""",
        "wins": "win/wins/won | win/wins/won the game | solves/solved it",
        "out": "out | out of the game | eliminated | _/gets/got knocked out | gets/got eliminated",
    },
    Role.TURN: {"": "'s/his/her/my/your/their/the/this/a turn/go | turn"},
    Role.JOINER: {
        ",": ", | - | – | — | ( | ) | [ | ] | _ | comma",
        ":": ": | > | - > | = | = > | → | ⇒ | colon | answer/result/reply/response :",
        ";": ";",
        ".": ". | ! | … | full stop | period | then | so",
        "and": "and | & | + | plus",
        "but": "but",
        "or": "or",
        "nor": "nor",
        "/": "/",
        "likewise": "so/as/neither/nor did | neither/nor does/do/could/can | so does/do",
        "to": "to",
        "by": "by | from",
        "in": "in | with | using",
        "for": """for/about _/like | on | of | regarding | who has/had
            | if/whether anyone/anybody/he/she/they/we has/had/have""",
    },
    Role.HEDGE: {
        "": """maybe/perhaps/probably/possibly/likely/apparently/presumably/hopefully/prob/probs
            | _/i think/reckon/bet/believe/suspect/suppose/hope/assume _/that | i guess
            | _/what/wonder if | i wonder if | _/i/im pretty/fairly sure | seems/seemed _/to/like
            | looks/looked like | question mark | most likely | lets say | let 's say
            | imagine | supposing""",
        "before a verb": "might/may/must/would/should/will/'ll/'d",
        "doubt": "doubt/unsure/unlikely/dunno/thinks/thought/claims/bluffing | not sure",
    },
    Role.OPENER: {
        "": """ok/okay/well/oh/next/alright/when/only | on his/her/their turn/go | this time
            | i _/just saw/see/know/noticed/spotted/glimpsed _/that""",
    },
    Role.FILLER: {
        "": """the/a/an | um/uh/er/erm | also/now/again/finally/please/still
            | it is/was/'s | which/that is/was/'s | did it | of doing it | in his/her/my/their hand
            | is/was the one who/that
            | " | “ | ” | „ | « | » | ' | ‘ | ’""",
        "unless denied": "just/definitely/secretly/quietly",
        "the question": "the/his/her/my/your/their guess/suggestion/question",
        "room": "room",
        "after a card": "face _/- up | over",
        "after a player": "who",
        "hand": "'s hand/cards",
        "to show": "to show",
        "too": "too | as well",
        "after a show": "by accident/mistake | "
        + " | ".join(
            f"_/i/you {didnt} see {it}"
            for didnt in ("didnt/couldnt", "did/could not")
            for it in ("it/which/what", "the/which/what card/one")
        ),
    },
}
# Phrases that are two words in one.
PAIRS = {
    **{f"{verb}nt": (verb, "not") for verb in word_set("do does did has have had is was could")},
    "arent": ("are", "not"),
    "werent": ("were", "not"),
    "im": ("i", "am"),
    "cant": ("can", "not"),
    "cannot": ("can", "not"),
    "ive": ("i", "have"),
    "unable to": ("not", "can"),
    "aint": ("has", "not"),
    **dict.fromkeys(("let me see", "lets me see"), ("shows", "me")),
    **{
        phrase: ("accuses", verdict)
        for verdict in ("right", "correct", "correctly", "wrong", "wrongly", "incorrect")
        for verb, makes in (("guesses", "makes"), ("guessed", "made"))
        for phrase in (f"{verb} {verdict}", f"{makes} a {verdict} accusation")
    },
}


def _expanded(text: str) -> Iterator[tuple[str, ...]]:
    for phrase in map(str.split, text.split("|")):
        if len(phrase) == 1 and len(phrase[0]) == 1:  # a sign stands for itself, even / or _
            yield (phrase[0],)
        else:
            for words in product(*(place.split("/") for place in phrase)):
                yield tuple(word for word in words if word != "_")


@cache  # made when first needed, which a game in the clean form never does
def phrases() -> dict[tuple[str, ...], tuple[Word, ...]]:
    """The words that each phrase stands for. What only begins a phrase stands for none."""
    known: dict[tuple[str, ...], tuple[Word, ...]] = {
        phrase: (Word(role, value, " ".join(phrase)),)
        for role, values in _WORDS.items()
        for value, text in values.items()
        for phrase in _expanded(text)
    }
    # These hold the signs that the lists above are written with.
    known["|",] = (Word(Role.JOINER, ",", SIGN),)
    known["and", "/", "or"], known["w/",] = known["or",], known["with",]
    for short, (first, second) in PAIRS.items():
        known[tuple(short.split())] = known[first,] + known[second,]
    return {phrase[:length]: () for phrase in known for length in range(1, len(phrase))} | known


def is_ordinary(word: str) -> bool:
    """An ordinary word is never taken for a part of a name: `she` is not Shelley."""
    return word in _EVERYDAY or bool(phrases().get((word,)))


# The words of an entry's clean form, which no name around them can swallow.
CLEAN_WORDS = word_set("""
    asks shows passes skipped has lacks reveals accuses leaves nobody right wrong to or envelope
    face down , : ; ?""")

_EVERYDAY = word_set("""
    after ah almost already always another as at away back bad be because before being best big
    came come each else end even ever every except far few first gone good got ha hand here hers
    hey hi hm hmm home house how id ill instead its last late later least less let like look lot
    made make man many mean mine miss more most much na nah near need new nil off often old once
    only oops other our ours over play player put rather real really rest same saw second see seen
    self shall since some soon sorry sort such sure take tell than there these thing this though
    till told too took two under unless until up us use very wait way what when where which while
    who whom whose why wish without wont ya yeah yet your yours""")
