"""What the seated people do by agreement: end a game, replace an absent player, choose a host."""

import time
from collections.abc import Callable
from dataclasses import replace

from chronotable.kernel.templates import Line, line
from chronotable.tables import acts, seating
from chronotable.tables.entries import Proposal, Proposed
from chronotable.tables.errors import BadRequest, NotNow
from chronotable.tables.table import Change, Table

_CONCEDE = "concede"
# How long silence must last before it stops nothing. One person alone must wait for longer.
_WAIT, _LONE_WAIT = 300, 86_400
_ASKING = {
    "end": "{@seat} proposes to give up this game, for everyone.",
    "replace": "{@seat} proposes that a bot plays for {@about}, who is away.",
    "host": "{@seat} offers to take over as host.",
}


def command(table: Table, seat: int, text: str, request: str | None) -> Change | None:
    """A seat's command. Where conceding fails the game for all, the table may ask them first."""
    is_ending = text.lower().split()[:1] == [_CONCEDE] and table.box.is_cooperative
    change = acts.command(table, seat, text, request)
    is_asked_first = table.history.settings.end_by_agreement and table.voters != [seat]
    return propose(table, seat, "end", seat) if change and is_ending and is_asked_first else change


def propose(table: Table, seat: int, what: Proposed, about: int) -> Change | None:
    proposal, standing = Proposal(what, about, [seat], int(time.time())), table.proposal
    if standing and standing.what == what == "end":
        return answer(table, seat, agrees=True)
    if standing and (standing.what, standing.seat, standing.agreed[0]) == (what, about, seat):
        return None
    if standing:
        raise NotNow("Another proposal is waiting for an answer.")
    if what == "replace" and (about == seat or about not in table.people):
        raise BadRequest("Only another person's seat can be handed to a bot by agreement.")
    if proposal.what == "replace" and not table.game.bots:
        raise BadRequest("This game has no bots, and waits for nobody who is away.")
    news = line("proposal", _ASKING[what], seat=seat, about=about)
    return _put(table, proposal, news)


def answer(table: Table, seat: int, agrees: bool) -> Change | None:
    proposal = table.proposal
    if proposal is None:
        raise NotNow("Nothing is being proposed.")
    if seat not in (*table.voters, *proposal.agreed, proposal.seat):
        raise NotNow("You are out of this game, so you are not asked.")
    if not agrees:
        return Change({"kind": "proposal", "news": line("proposal", "{@seat} says no.", seat=seat)})
    if seat in proposal.agreed:
        return None
    news = line("proposal", "{@seat} agrees.", seat=seat)
    return _put(table, replace(proposal, agreed=[*proposal.agreed, seat]), news)


def go_ahead(table: Table, seat: int, is_here: Callable[[int], bool]) -> Change | None:
    """Without those who do not answer, or two absent players could never be replaced."""
    proposal = table.proposal
    if proposal is None or proposal.what != "replace" or seat not in proposal.agreed:
        raise NotNow("You have not agreed to a proposal that a bot plays for someone.")
    for number in filter(is_here, awaited(table, proposal)):
        raise NotNow(f"{table.history.seats[number].name} has the table open, and can answer.")
    wait, span = (_WAIT, "five minutes") if len(proposal.agreed) > 1 else (_LONE_WAIT, "a day")
    if time.time() < proposal.made + wait:
        raise NotNow(f"The others have {span} to answer, from when it was proposed.")
    return _carry_out(table, proposal)


def awaited(table: Table, proposal: Proposal | None) -> list[int]:
    """The seats that have yet to agree. An absent player is not waited for, but may refuse."""
    if proposal is None:
        return []
    asked = [seat for seat in table.voters if not table.history.seats[seat].is_program]
    return [seat for seat in asked if seat not in (*proposal.agreed, proposal.seat)]


def _put(table: Table, proposal: Proposal, news: Line) -> Change | None:
    if awaited(table, proposal):
        return Change({"kind": "proposal", "now": proposal, "news": news})
    return _carry_out(table, proposal)


def _carry_out(table: Table, proposal: Proposal) -> Change | None:
    if proposal.what == "end":
        return acts.command(table, proposal.seat, _CONCEDE, None)
    if proposal.what == "host":
        return seating.make_host(table, proposal.seat)
    return seating.leave(table, proposal.seat, f"bot:{table.strongest_level}", is_absent=True)
