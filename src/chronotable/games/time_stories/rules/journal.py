"""The parts of a view that look back: what a seat has seen, earlier runs, and the debrief."""

from typing import Final

from chronotable.games.time_stories import view_types as shown
from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import RETURNED
from chronotable.games.time_stories.rules.pieces import SOLVING, Task
from chronotable.games.time_stories.rules.script import Effect
from chronotable.games.time_stories.rules.tasks import effects_of, is_test
from chronotable.games.time_stories.rules.world import World

_RUNS_TO_QUEUE: Final = 5
_CHANGES: Final = (script.ADD, script.PUT, script.ADD_TU)
_GAINS: Final = (script.GIVE, script.REVEAL, script.REPLACE, script.OPEN, script.SWAP)
_PRIZES: Final = (script.GIVE, script.OPEN, script.PUT)


def journal(w: World, viewer: int) -> list[shown.Page]:
    """The rest of the view refers to these pages by `id`."""
    entries: list[shown.Page] = []
    for number in w.journal:
        page = w.mission.pages[number]
        kind = page.kind
        # The board shows these three kinds where they belong.
        if kind in ("counter", "plan", "receptacle") or not w.knows_of(viewer, number):
            continue
        entry: shown.Page = {
            "name": page.name,
            "title": page.title,
            "text": page.gist,
            "id": number,
            "kind": kind,
            "where": page.where,
        }
        if w.has_seen(viewer, number):
            entry.update({"text": page.text, "art": page.art, "description": page.description})
            if number in w.untold:
                entry["unshared"] = page.gist
        else:
            entry["hearsay"] = True
        entries.append(entry)
    return entries


def past_runs(w: World) -> list[shown.PastRun]:
    mission = w.mission
    names = [mission.pages[body.page].name for body in mission.receptacles]
    return [
        {
            "ending": mission.endings[run.ending].page,
            "spent": run.spent,
            "bodies": [names[body] for body in run.bodies],
        }
        for run in w.past
    ]


def known_steps(w: World) -> list[shown.KnownRun]:
    """What the group did in its last few runs, in order, ready to be queued."""
    frame = w.mission.frame
    found: list[shown.KnownRun] = []
    for number in range(max(0, len(w.past) - _RUNS_TO_QUEUE), len(w.past)):
        run = w.past[number]
        steps = [step_view(w, task) for task in run.tasks]
        for index, step in enumerate(steps):
            step["id"] = f"{number + 1}.{index + 1}"
        if steps and run.ending not in (frame.out_of_time, frame.all_dead, frame.abandoned):
            steps[-1]["useful"] = False  # it is what ended the run
        found.append({"run": number + 1, "steps": steps})
    return found


def step_view(w: World, task: Task) -> shown.QueueStep:
    card = w.mission.cards[task.card]
    gains = _gains(w, effects_of(card, task.deed))
    # A test or puzzle that gives nothing may still be what another card asks for.
    is_a_win = is_test(task) or task.deed == SOLVING
    return {
        "place": w.mission.locations[card.location].title,
        "card": card.back,
        "label": task.label,
        "useful": _is_worth_repeating(w, gains) if gains else is_a_win,
    }


def _gains(w: World, effects: list[Effect]) -> list[Effect]:
    """Those that have been seen to do the team good."""
    found: list[Effect] = []
    for effect in effects:
        is_gain = effect.amount > 0 if effect.kind in _CHANGES else effect.kind in _GAINS
        if is_gain and w.stamps[effect.mark]:
            found.append(effect)
        found += _gains(w, effect.then + effect.otherwise)
    return found


def _is_worth_repeating(w: World, gains: list[Effect]) -> bool:
    """Where there is a prize, what comes with it counts only if it leads to another."""
    if not any(gain.kind in _PRIZES for gain in gains):
        return any(_is_lacking(w, gain) for gain in gains)
    further = [each for gain in gains for each in _gains_behind(w, gain)]
    return any(gain.kind in _PRIZES and _is_lacking(w, gain) for gain in gains + further)


def _gains_behind(w: World, gain: Effect) -> list[Effect]:
    """Those of the card that an effect unseals or lays out."""
    if gain.kind not in (script.REVEAL, script.REPLACE):
        return []
    number = gain.what if gain.kind == script.REVEAL else gain.amount
    done = [task for run in w.past for task in run.tasks if task.card == number]
    card = w.mission.cards[number]
    return [each for task in done for each in _gains(w, effects_of(card, task.deed))]


def _is_lacking(w: World, gain: Effect) -> bool:
    if gain.kind == script.GIVE:
        return w.holder(gain.what) is None and w.mission.items[gain.what].kind != RETURNED
    if gain.kind == script.OPEN:
        return not w.plan() >> gain.what & 1
    if gain.kind == script.ADD:  # the group's own tracks count its troubles as often as not
        return w.mission.counters[gain.what].per_agent
    return gain.kind != script.PUT or w.amount(gain.what, w.agents[0]) < gain.amount


def runs_begun(w: World) -> int:
    """A win, or the last failure allowed, starts no further run."""
    return len(w.past) if w.winners or w.is_truncated else w.run()


def debrief(w: World) -> shown.Debrief:
    mission = w.mission
    is_given_up = runs_begun(w) > len(w.past)
    return {
        "runs": runs_begun(w),
        "spent": sum(run.spent for run in w.past) + (w.spent if is_given_up else 0),
        "cards": len(mission.cards),
        "cards_read": sum(int(w.seen[card.page] != 0) for card in mission.cards),
        "endings": len(mission.endings),
        "endings_seen": sum(int(w.seen[ending.page] != 0) for ending in mission.endings),
        # After a defeat these would spoil the next try.
        "missed_places": [p.title for p in mission.locations if w.winners and not w.seen[p.page]],
        "missed_items": [i.title for i in mission.items if w.winners and not w.seen[i.page]],
        "given_up": is_given_up,
    }
