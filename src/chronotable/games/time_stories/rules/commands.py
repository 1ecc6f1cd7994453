"""What a seat may do unasked: pass, share, note, ask for a hint, suggest, queue, and so on."""

from typing import Final

from chronotable.games.time_stories.rules import flow
from chronotable.games.time_stories.rules.conditions import at_puzzles, open_puzzle
from chronotable.games.time_stories.rules.effects import LONGEST_CHAIN
from chronotable.games.time_stories.rules.mission import HINTS_GIVEN, PUBLIC, SPACE_LETTERS
from chronotable.games.time_stories.rules.moves import REPLAY, move_of
from chronotable.games.time_stories.rules.notation import agent_names, index_of
from chronotable.games.time_stories.rules.pieces import FIRST_CHOICE, Agent, Note, Task
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import ACTIONS, BALLOT, PLACING, World
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted
from chronotable.kernel.events import Json

LONGEST_NOTE: Final = 500
MOST_NOTES: Final = 200
LONGEST_QUEUE: Final = 200


def command(w: World, seat: int, verb: str, rest: str) -> None:
    if verb == "pass":
        _pass(w, seat, rest.split())
    elif verb == "share":
        pages = [page for page in w.untold if w.has_seen(seat, page)]
        names = [w.mission.pages[page].name for page in pages]
        flow.share(w, seat, pages[index_of("unshared card", rest, names)])
    elif verb == "note":
        _note(w, seat, rest)
    elif verb == "erase":
        del w.notes[index_of("note", rest, [str(note.number) for note in w.notes])]
        w.tell("note", "{@seat} erases a note.", {"seat": seat})
    elif verb == "hint":
        _hint(w, seat)
    elif verb == "queue":
        _queue(w, seat, rest.split())
    elif verb == "suggest":
        _suggest(w, seat, rest)
    elif verb == "delegate":
        _delegate(w)
    elif verb == "reclaim":
        _reclaim(w)
    elif verb == "concede":
        w.tell("concede", "{@seat} gives up the mission.", {"seat": seat})
        w.finish(0)
    else:
        raise MalformedMove(f"This game has no command {quoted(verb)}.")


def _pass(w: World, seat: int, words: list[str]) -> None:
    """`pass THING GIVER TAKER`. Either agent's seat may do it, so that a bot's hands are open."""
    if len(words) != 3:
        raise MalformedMove("Name the item or resource, who gives it and who takes it.")
    giver = w.agents[index_of("agent", words[1], agent_names(w))]
    taker = w.agents[index_of("agent", words[2], agent_names(w))]
    if reason := why_no_pass(w, seat, giver, taker):
        raise IllegalMove(reason)
    _hand_over(w, words[0], giver, taker)
    w.effects_left = LONGEST_CHAIN
    flow.carry_on(w)


def why_no_pass(w: World, seat: int, giver: Agent, taker: Agent) -> str:
    """Empty if the seat may pass things from one agent to the other."""
    if seat != giver.seat and seat != taker.seat:
        return "Neither agent is yours."
    if w.is_over or w.phase not in (BALLOT, PLACING, ACTIONS):
        return "Nothing can be passed just now."
    if giver is taker or giver.lp == 0 or taker not in w.beside(giver):
        return "Things pass between two living agents on the same space."
    return ""


def _hand_over(w: World, name: str, giver: Agent, taker: Agent) -> None:
    mission = w.mission
    counters = [n for n, c in enumerate(mission.counters) if c.per_agent and w.amount(n, giver)]
    names = [mission.items[item].name for item in giver.items]
    names += [mission.pages[mission.counters[number].page].name for number in counters]
    index = index_of("belonging", name, names)
    if index < len(giver.items):
        item = mission.items[giver.items[index]]
        if item.kind != PUBLIC:
            raise IllegalMove(f"This stays with {w.name(giver)}: {item.title}.")
        if not w.body(taker).carries:
            raise IllegalMove(f"{w.name(taker)} cannot hold items.")
        taker.items.append(giver.items.pop(index))
        data: Json = {"taker": w.name(taker), "title": item.title}
        w.tell_of(giver, "pass", "{name} passes to {taker}: {title}.", data)
        return
    number = counters[index - len(giver.items)]
    counter = mission.counters[number]
    title = mission.pages[counter.page].title
    if not counter.may_pass:
        raise IllegalMove(f"This stays with {w.name(giver)}: {title}.")
    if w.amount(number, taker) == counter.most:
        raise IllegalMove(f"{w.name(taker)} can carry no more.")
    w.amounts[w.slot(number, giver)] -= 1
    w.amounts[w.slot(number, taker)] += 1
    data = {"taker": w.name(taker), "title": title}
    w.tell_of(giver, "pass", "{name} passes to {taker}: {title} (1).", data)


def _note(w: World, seat: int, text: str) -> None:
    if not 0 < len(text) <= LONGEST_NOTE:
        raise IllegalMove(f"A note has from 1 to {LONGEST_NOTE} characters.")
    if len(w.notes) == MOST_NOTES:
        raise IllegalMove(f"The notebook holds {MOST_NOTES} notes: erase one first.")
    w.notes.append(Note(w.notes[-1].number + 1 if w.notes else 1, seat, text))
    w.tell("note", "{@seat} notes: {words}", {"seat": seat, "words": text})


def _hint(w: World, seat: int) -> None:
    for agent in at_puzzles(w):
        puzzle = open_puzzle(w, agent.card)
        mark = w.mission.cards[agent.card].mark + HINTS_GIVEN
        if puzzle is not None and w.stamps[mark] < len(puzzle.hints):
            data: Json = {"seat": seat, "words": puzzle.hints[w.stamps[mark]]}
            w.stamps[mark] += 1
            w.revealed = True
            w.tell("hint", "{@seat} asks for a hint: {words}", data)
            return
    raise IllegalMove("No agent stands at a puzzle with a hint left.")


def _suggest(w: World, seat: int, rest: str) -> None:
    """`suggest SPACE NUMBER` asks the others to take a choice. Companions do so if they can."""
    letter, _, number = rest.partition(" ")
    card = w.card_at(index_of("space", letter, list(SPACE_LETTERS)))
    if card == NONE or not w.knows_of(seat, w.mission.cards[card].page):
        raise IllegalMove("You know of no card there.")
    choices = w.mission.cards[card].choices
    index = index_of(
        "choice", number, ["" if c.is_secret else str(n + 1) for n, c in enumerate(choices)]
    )
    w.suggested = Task(card, FIRST_CHOICE + index)
    data: Json = {"seat": seat, "space": letter.upper(), "label": choices[index].label}
    w.tell("suggest", "{@seat} suggests, at {space}: {label}", data)
    w.waiting = 0
    flow.ask(w)


def _delegate(w: World) -> None:
    if not w.settings.typed_answers:
        raise IllegalMove("Puzzles are already solved by their clues.")
    w.settings = w.settings.for_bots(len(w.past))
    w.tell("delegate", "From now on, bots take choices and answer puzzles whose clues are found.")


def _reclaim(w: World) -> None:
    before = w.settings.before_bots
    if before is None:
        raise IllegalMove("Nothing has been left to the bots.")
    w.settings = before
    w.tell("reclaim", "From now on, people take the choices and answer the puzzles again.")


def _queue(w: World, seat: int, steps: list[str]) -> None:
    """`queue RUN.STEP ...` sets the queue to steps of earlier runs; with none, it empties it."""
    if len(steps) > LONGEST_QUEUE:
        raise IllegalMove(f"The queue holds {LONGEST_QUEUE} steps.")
    known: list[Task] = [task for run in w.past for task in run.tasks]
    names = [f"{r + 1}.{n + 1}" for r, run in enumerate(w.past) for n in range(len(run.tasks))]
    w.queue = [known[index_of("step of an earlier run", step, names)] for step in steps]
    template = "{@seat} sets the queue." if steps else "{@seat} empties the queue."
    w.tell("queue", template, {"seat": seat})
    if move_of(REPLAY) in w.votes:  # those votes were for another queue
        flow.clear_ballot(w)
        flow.ask(w)
