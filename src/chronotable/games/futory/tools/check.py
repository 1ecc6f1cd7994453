"""`check` for a card set: first what can be proved, and then what trial wars show."""

from collections.abc import Iterator

from chronotable.games.futory.content.model import CardPack, Options, effects_in
from chronotable.games.futory.game import Futory
from chronotable.games.futory.tools.reach import Reach
from chronotable.games.futory.tools.trials import Loop, Seen, Trials, trace
from chronotable.games.futory.tools.wars import Wars
from chronotable.kernel.errors import advised, prefixed
from chronotable.workshop.estimates import count_mean, rate
from chronotable.workshop.findings import Finding, Severity
from chronotable.workshop.kept_games import by_script, film
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job

_BOT = "easy"  # it judges cards by their figures alone, so it suits any set
_WARS = 60
_MOST_TRIALS = 40
_LOOPS = {
    "turn": advised(
        "a turn comes back to the same position", "add 'once: true', or draw fewer cards"
    ),
    "turns": advised("one player takes turn after turn", "give the extra turn a cost or an 'if'"),
    "stall": advised(
        "effects run on and nobody gets to decide", "give them an 'if', or nest fewer"
    ),
}


def game_of(draft: Draft[CardPack], players: int, **options: bool) -> Futory:
    """A war with no limit might never return, so the tools always set one."""
    game = draft.game(players, max_turns=draft.options.get("max_turns") or 500, **options)
    assert isinstance(game, Futory)
    return game


def check(draft: Draft[CardPack], job: Job) -> Report:
    pack = draft.content
    report = Report(f"Check of {pack.title}")
    # A card behind a table option is judged with that option on.
    switches = {"wild_steam": True, "meridia_exile": True}
    usual = Reach(pack, Options.model_validate(draft.options))
    widest = Reach(pack, Options.model_validate(draft.options | switches))
    sound = []
    for key, card in pack.cards.items():
        reach = widest if card.option else usual
        found = list(_proofs(draft, reach, key))
        report.findings += found
        if reach.has(key) and not found:
            sound.append(key)
    if usual.is_harmless():
        cause = "no war can end, since nothing that a player can get takes Time Points"
        report.findings.append(
            draft.find("error", ("cards",), advised(cause, "add a creature with HP"))
        )
    else:
        _try_ending(draft, job, report, usual)
    counts = [job.players] if job.players else _tables(draft)
    _try_cards(draft, job, report, [game_of(draft, n, **switches) for n in counts], sound)
    return report


def _tables(draft: Draft[CardPack]) -> list[int]:
    position = Options.model_validate(draft.options).position
    fewest = max(2, len(position.players), position.active + 1) if position else 2
    return list(range(fewest, 5))


def _proofs(draft: Draft[CardPack], reach: Reach, key: str) -> Iterator[Finding]:
    card, path = draft.content.cards[key], ("cards", key)
    if not reach.has(key):
        if key in reach.offered:
            why = reach.why_unaffordable(card.cost or "", with_time=card.type != "steam")
            advice = "lower its cost, or add Steam that can be bought"
            yield draft.find(
                "error", (*path, "cost"), advised(f"{card.name} can never be bought: {why}", advice)
            )
        return
    if reach.falls_at_once(card):
        cause = f"{card.name} falls as soon as it is summoned, since it has no HP"
        yield draft.find("error", (*path, "hp"), advised(cause, "give it some"))
    if not card.abilities and card.type not in ("steam", "creature"):
        yield draft.find(
            "warning", path, advised(f"{card.name} does nothing", "give it 'abilities'")
        )
    for place, ability in enumerate(card.abilities):
        here = (*path, "abilities", place)
        if why := reach.why_idle(card, ability):
            cause = f"{card.name} can never fire on '{ability.when}': {why}"
            yield draft.find(
                "error", here, advised(cause, "change the ability, or add what it lacks")
            )
            continue
        for inner, effect in effects_in(ability.effects):
            if why := reach.why_void(card, ability, effect):
                cause = f"{card.name}'s '{effect.do}' can never fire: {why}"
                yield draft.find(
                    "error", (*here, *inner), advised(cause, "change its 'if' or 'per'")
                )


def _try_ending(draft: Draft[CardPack], job: Job, report: Report, reach: Reach) -> None:
    wars = Wars(game_of(draft, job.players or _tables(draft)[0]), _BOT, job.seed)
    summaries = list(job.each("Wars between bots", wars.summary, job.games or _WARS))
    endless = [number for number, summary in enumerate(summaries) if summary.winner is None]
    share, limit = rate(len(endless), len(summaries)), wars.game.cards.max_turns
    report.data["endless"] = share.value
    report.facts.append(
        f"{len(summaries) - len(endless):,} of {len(summaries):,} wars between {_BOT} bots ended. "
        f"A war lasts {count_mean([summary.turns for summary in summaries])} turns."
    )
    if endless:
        cause = f"{share} of wars between bots do not end within {limit} turns"
        advice = "add stronger creatures, or less healing"
        # The bot fights only with creatures, so it says little about a set that has none.
        severity: Severity = "error" if share.low > 0.5 and reach.has_fighters() else "warning"
        report.findings.append(draft.find(severity, ("cards",), advised(cause, advice)))
        report.replays.append(wars.replay("A war that does not end", draft.pack, endless[0]))


def _try_cards(
    draft: Draft[CardPack], job: Job, report: Report, games: list[Futory], keys: list[str]
) -> None:
    marks, *_ = [trace(game) for game in games]
    trials = Trials(games, marks, keys, job.games or _MOST_TRIALS, job.seed)
    whole = Seen()
    for seen in job.each("Trying each card", trials, len(keys)):
        whole.got |= seen.got
        whole.fired |= seen.fired
        whole.loops += seen.loops
        whole.wars += seen.wars
    for loop in _simplest(whole.loops):
        finding = _loop(draft, loop)
        plain = draft.load(draft.pack, games[loop.table].players, games[loop.table].options)
        report.findings.append(finding)
        report.replays.append(
            film(finding.cause, draft.pack, plain, loop.seed, by_script(loop.moves))
        )
    unseen = [] if whole.loops else [f for key in keys for f in _unseen(draft, key, trials, whole)]
    report.findings += unseen
    worked = sum(key in whole.got and whole.fired.issuperset(marks[key]) for key in keys)
    report.data |= {"cards": len(draft.content.cards), "seen_working": worked}
    report.facts.append(
        f"In {whole.wars:,} trial wars, {worked} of {len(draft.content.cards)} cards "
        "were got, and fired every ability that has a trigger."
    )


def _simplest(loops: list[Loop]) -> list[Loop]:
    """One example of each, and none that only adds a bystander to another."""
    kept: list[Loop] = []
    for loop in sorted(loops, key=lambda loop: (len(loop.cards), len(loop.moves))):
        if not any(set(loop.cards) >= set(known.cards) for known in kept):
            kept.append(loop)
    return kept


def _loop(draft: Draft[CardPack], loop: Loop) -> Finding:
    own = draft.pack.own("cards") or {}
    keys = sorted(loop.cards, key=lambda key: key not in own)
    names = " with ".join(draft.content.cards[key].name for key in keys) or "the set"
    message = prefixed(f"{names} makes an endless loop: ", _LOOPS[loop.kind])
    return draft.find("error", ("cards", *keys[:1]), message)


def _unseen(draft: Draft[CardPack], key: str, trials: Trials, seen: Seen) -> Iterator[Finding]:
    card, path = draft.content.cards[key], ("cards", key)
    budget = f"in {trials.most_wars} wars that went for it, though that is no proof"
    if key not in seen.got:
        advice = "lower its cost, or raise the hand limit"
        yield draft.find(
            "warning", (*path, "cost"), advised(f"nobody got {card.name} {budget}", advice)
        )
        return
    for text, (_, when, tested) in trials.marks[key].items():
        if text not in seen.fired:
            place = [ability.when for ability in card.abilities].index(when)
            what = f"met its 'if' on '{tested}'" if tested else f"fired on '{when}'"
            message = advised(f"{card.name} never {what} {budget}", "make it easier to set off")
            yield draft.find("warning", (*path, "abilities", place), message)
