"""What the seated people do by agreement: end a game, replace an absent player, choose a host."""

from dataclasses import replace

from chronotable.kernel.templates import Line, line
from chronotable.tables import acts, seating
from chronotable.tables.entries import Proposal
from chronotable.tables.errors import BadRequest, NotNow
from chronotable.tables.table import Change, Table

_CONCEDE = "concede"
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
    return (
        propose(table, Proposal("end", seat, [seat]))
        if change and is_ending and is_asked_first
        else change
    )


def propose(table: Table, proposal: Proposal) -> Change | None:
    [seat], standing = proposal.agreed, table.proposal
    if standing and standing.what == proposal.what == "end":
        return answer(table, seat, agrees=True)
    if standing and replace(standing, agreed=standing.agreed[:1]) == proposal:
        return None
    if standing:
        raise NotNow("Another proposal is waiting for an answer.")
    if proposal.what == "replace" and (proposal.seat == seat or proposal.seat not in table.people):
        raise BadRequest("Only another person's seat can be handed to a bot by agreement.")
    news = line("proposal", _ASKING[proposal.what], seat=seat, about=proposal.seat)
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


def awaited(table: Table, proposal: Proposal | None) -> list[int]:
    """The seats that have yet to agree. An absent player is not waited for, but may refuse."""
    if proposal is None:
        return []
    asked = [seat for seat in table.voters if not table.history.seats[seat].is_program]
    return [seat for seat in asked if seat not in (*proposal.agreed, proposal.seat)]


def _put(table: Table, proposal: Proposal, news: Line) -> Change | None:
    if awaited(table, proposal):
        return Change({"kind": "proposal", "now": proposal, "news": news})
    if proposal.what == "end":
        return acts.command(table, proposal.seat, _CONCEDE, None)
    if proposal.what == "host":
        return seating.make_host(table, proposal.seat)
    strongest = list(table.game.bots)[-1]
    return seating.leave(table, proposal.seat, f"bot:{strongest}", is_absent=True)
