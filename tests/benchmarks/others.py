"""The same positions for two other solvers: Ganak, and python-constraint used plainly."""

from itertools import combinations, count
from time import process_time

import pyganak
from constraint import Constraint, Problem, SomeInSetConstraint, SomeNotInSetConstraint

from assistant.deduce.knowledge import members


def ganak_count(known):
    """One count of the deals. The cells define every other variable, so none adds models."""
    variables, clauses = count(1), []
    true = next(variables)
    clauses.append([true])
    cells = [{card: next(variables) for card in members(may)} for may in known.may]

    def exactly(number, literals):
        at_least = [true] + [-true] * (number + 1)  # among the literals so far
        for literal in literals:
            now = [true, *(next(variables) for _ in range(number + 1))]
            for new, old, fewer in zip(now[1:], at_least[1:], at_least, strict=False):
                clauses.extend(
                    [[-old, new], [-literal, -fewer, new], [-new, old, literal], [-new, old, fewer]]
                )
            at_least = now
        clauses.extend([[at_least[number]], [-at_least[number + 1]]])

    for card in range(len(known.cards)):
        holders = [row[card] for row in cells if card in row]
        clauses += [holders, *([-one, -other] for one, other in combinations(holders, 2))]
    for hand, row in zip(known.hands, cells, strict=True):
        exactly(hand.size, row.values())
        clauses += [[row.get(card, -true) for card in members(group)] for group in hand.one_of]
        clauses += [[-row.get(card, -true) for card in members(group)] for group in hand.not_all]
    counter = pyganak.Counter()
    counter.add_clauses([sorted(set(clause)) for clause in clauses])
    return counter.count()


class HandSize(Constraint):
    """The usual forward checks, on one hand at a time."""

    def __init__(self, holder, size, deadline):
        self.holder, self.size, self.deadline = holder, size, deadline

    def __call__(self, variables, domains, assignments, forwardcheck=False):
        if process_time() > self.deadline:
            raise TimeoutError
        held = sum(assignments.get(card) == self.holder for card in variables)
        spare = [c for c in variables if c not in assignments and self.holder in domains[c]]
        if forwardcheck and held == self.size:
            for card in spare:
                domains[card].hideValue(self.holder)
            return all(domains[card] for card in spare)
        if forwardcheck and held + len(spare) == self.size:
            for card in spare:
                for other in set(domains[card]) - {self.holder}:
                    domains[card].hideValue(other)
        return held <= self.size <= held + len(spare)


def plain_marks(known, seconds):
    """The marks, by a search through each cell that no deal yet covers. Raises TimeoutError."""
    deadline, deck = process_time() + seconds, range(len(known.cards))
    holders = [[at for at, may in enumerate(known.may) if may >> card & 1] for card in deck]
    seen = [0] * len(known.hands)
    kinds = [list(members(kind)) for kind in known.hands[-1].one_of]
    for cell_card, cell_holder in ((card, at) for card in deck for at in holders[card]):
        if seen[cell_holder] >> cell_card & 1:
            continue
        problem = Problem()
        for card in deck:
            problem.addVariable(card, [cell_holder] if card == cell_card else holders[card])
        for kind in kinds:
            problem.addConstraint(HandSize(len(known.hands) - 1, 1, deadline), kind)
        for at, hand in enumerate(known.hands):
            problem.addConstraint(HandSize(at, hand.size, deadline), list(deck))
            for group in hand.one_of:
                problem.addConstraint(SomeInSetConstraint({at}), list(members(group)))
            for group in hand.not_all:
                problem.addConstraint(SomeNotInSetConstraint({at}), list(members(group)))
        for card, at in (problem.getSolution() or {}).items():
            seen[at] |= 1 << card
    return tuple(seen)
