"""`balance` for a card set, and the paired comparison of two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chronotable.games.futory.bots.planners import caveat
from chronotable.games.futory.content.model import CardPack
from chronotable.games.futory.tools.check import game_of
from chronotable.games.futory.tools.exploit import lead_with_exploit
from chronotable.games.futory.tools.wars import Experiment, Wars, WarSummary
from chronotable.kernel.errors import BadOption
from chronotable.workshop.estimates import Estimate, count_mean, mean, rate, shift
from chronotable.workshop.kept_games import KeptGame
from chronotable.workshop.report import Histogram, Plot, Report, ReportTable
from chronotable.workshop.tools import Draft, Job

_USUAL_BOT = "normal"
_WARS = 400
_PAIRS = 4_000
_PLACES = ("Moves first", "Moves second", "Moves third", "Moves fourth")
_BY_CHANCE = "Of twenty rows, about one stands out by chance."


def balance(draft: Draft[CardPack], job: Job) -> Report:
    game = game_of(draft, job.players or 2)
    names = {card.key: card.name for card in game.cards.piles if card.copies}
    labels = _labels(names)
    wars = Wars(game, job.bot or _USUAL_BOT, job.seed, list(names))
    game.bot(wars.level, 0)  # an unknown name fails here, before any worker starts
    runs = list(
        job.each(
            "Deals, each with every card banned and forced", wars.experiment, job.games or _WARS
        )
    )
    summaries = [run.summary for run in runs]
    won = [run.won for run in runs]
    seats = _seats(summaries, game.players)
    banned = _ranked(
        {
            labels[key]: shift(won, [run.banned[key] for run in runs])
            for key in names
            if _buys(summaries, key).value
        }
    )
    forced = _ranked(
        {labels[key]: shift(won, [run.forced[key][0] for run in runs]) for key in names}
    )
    length = count_mean([summary.turns for summary in summaries])
    report = Report(f"Balance of {draft.content.title}")
    report.facts = [
        f"{len(runs):,} deals for {game.players} {wars.level} bots, seed {job.seed}.",
        f"The first player wins {seats[_PLACES[0]]}. A fair share is {1 / game.players:.1%}.",
        f"A war lasts {length} turns. {_endless(summaries)} reach the limit of "
        f"{game.cards.max_turns}.",
        _extreme("Hardest to do without", banned, -1),
        _extreme("Best to go straight for", forced, 1),
        *_unused(labels, summaries),
        *_caveats(wars),
    ]
    report.figures = [
        Plot("Wins by turn order", seats, "Of the wars that ended.", 1 / game.players),
        Histogram("Turns in a war", Counter(summary.turns for summary in summaries)),
        Plot(
            "Buy rates",
            _ranked({labels[key]: _buys(summaries, key) for key in names}, -1),
            "How often a player buys at least one. A bot buys what it has learned to want, so "
            "weigh a new card by forcing it.",
        ),
        Plot(
            "Banning a card",
            banned,
            "The change in one player's wins, on the same deals, when they alone may not buy it. "
            f"Cards that nobody bought are left out. {_BY_CHANCE}",
            0,
        ),
        Plot(
            "Forcing a card",
            forced,
            "The change when that player saves up for one copy before spending on anything else. "
            f"Saving costs time, so compare cards of like cost. {_BY_CHANCE}",
            0,
        ),
        _card_table(draft, labels, runs),
    ]
    report.replays = list(_outliers(draft, wars, summaries))
    report.data = {"games": len(runs), "first_wins": seats[_PLACES[0]].value, "turns": length.value}
    if game.position is None:
        lead_with_exploit(report, draft, game, job, len(runs))
    return report


def compare(draft: Draft[CardPack], other: Draft[CardPack], job: Job) -> Report:
    players = job.players or 2
    sides = [
        Wars(game_of(each, players), job.bot or _USUAL_BOT, job.seed) for each in (draft, other)
    ]
    if sides[0].game.terms == sides[1].game.terms:
        raise BadOption("the two versions are the same; change an option, or name another pack")
    sides[0].game.bot(sides[0].level, 0)
    before, after = (
        list(job.each(f"Version {name}", side.summary, job.games or _PAIRS))
        for name, side in zip("AB", sides, strict=True)
    )
    pairs = list(zip(before, after, strict=True))
    first = shift([a.winner == 0 for a in before], [b.winner == 0 for b in after])
    longer = replace(mean([b.turns - a.turns for a, b in pairs]), unit="change")
    ends = shift([a.winner is None for a in before], [b.winner is None for b in after])
    names = {card.key: card.name for side in sides for card in side.game.cards.piles}
    buys = {
        label: shift(
            *(
                [key in t.bought[n % players] for n, t in enumerate(summaries)]
                for summaries in (before, after)
            )
        )
        for key, label in _labels(names).items()
        if any(key in keys for summary in before + after for keys in summary.bought)
    }
    report = Report(f"Two versions of {draft.content.title}")
    report.facts = [
        f"A is {_version(draft, sides[0], sides[1])}. B is {_version(other, sides[1], sides[0])}.",
        f"{len(pairs):,} paired deals for {players} {sides[0].level} bots, seed {job.seed}.",
        f"From A to B, the first player's wins change by {first}.",
        f"From A to B, the length of a war changes by {longer} turns.",
        *_caveats(*sides),
    ]
    rows: list[list[str | int | Estimate]] = [
        [
            "The first player wins",
            *(rate(sum(t.winner == 0 for t in ts), len(ts)) for ts in (before, after)),
            first,
        ],
        ["Turns in a war", *(count_mean([t.turns for t in ts]) for ts in (before, after)), longer],
        ["Wars that do not end", _endless(before), _endless(after), ends],
    ]
    report.figures = [
        ReportTable("Side by side", ["", "A", "B", "Change"], rows),
        Histogram("Turns in a war: A", Counter(summary.turns for summary in before)),
        Histogram("Turns in a war: B", Counter(summary.turns for summary in after)),
        Plot("Change in buy rates", _ranked(buys), _BY_CHANCE, 0),
    ]
    number = max(range(len(pairs)), key=lambda n: abs(before[n].turns - after[n].turns))
    for name, side, each, summaries in zip(
        "AB", sides, (draft, other), (before, after), strict=True
    ):
        title = f"The deal that differs most, in {name}: {summaries[number].turns} turns"
        report.replays.append(side.replay(title, each.pack, number))
    report.data = {
        "games": len(pairs),
        "first_wins_change": first.value,
        "turns_change": longer.value,
    }
    return report


def _version(draft: Draft[CardPack], own: Wars, other: Wars) -> str:
    changed = [
        f"{key} {str(value).lower()}" if key != "position" else "its own position"
        for key, value in own.game.options.items()
        if value != other.game.options[key]
    ]
    return ", ".join([f"{draft.content.title} ({draft.pack.hash[:6]})", *changed])


def _caveats(*sides: Wars) -> list[str]:
    if not any(caveat(side.game) for side in sides if side.level not in ("random", "easy")):
        return []
    return ["The bots have not studied this set. `chronotable train` teaches it to them."]


def _labels(names: dict[str, str]) -> dict[str, str]:
    shared = Counter(names.values())
    return {key: name if shared[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _seats(summaries: Sequence[WarSummary], players: int) -> dict[str, Estimate]:
    winners = Counter(summary.winner for summary in summaries if summary.winner is not None)
    return {_PLACES[place]: rate(winners[place], winners.total()) for place in range(players)}


def _endless(summaries: Sequence[WarSummary]) -> Estimate:
    return rate(sum(summary.winner is None for summary in summaries), len(summaries))


def _buys(summaries: Sequence[WarSummary], key: str) -> Estimate:
    """One player of each war, since those at one table compete for the same piles."""
    buyers = (
        key in summary.bought[number % len(summary.bought)]
        for number, summary in enumerate(summaries)
    )
    return rate(sum(buyers), len(summaries))


def _ranked(rows: dict[str, Estimate], sign: int = 1) -> dict[str, Estimate]:
    return dict(sorted(rows.items(), key=lambda row: sign * row[1].value))


def _extreme(what: str, rows: dict[str, Estimate], sign: int) -> str:
    """Only a change in that direction earns the title."""
    for label, effect in _ranked(rows, -sign).items():
        if sign * effect.value > 0:
            doubt = "" if effect.excludes(0) else ", which may be chance"
            return f"{what}: {label}, {effect}{doubt}."
    return f"{what}: no card, among those tried one at a time."


def _unused(labels: dict[str, str], summaries: Sequence[WarSummary]) -> Iterator[str]:
    bought = {key for summary in summaries for keys in summary.bought for key in keys}
    if never := [label for key, label in labels.items() if key not in bought]:
        yield f"The bots never chose to buy these, which may still be strong: {', '.join(never)}."


def _card_table(
    draft: Draft[CardPack], labels: dict[str, str], runs: list[Experiment]
) -> ReportTable:
    rows: list[list[str | int | Estimate]] = []
    for key, label in labels.items():
        got = [run.forced[key][0] for run in runs if run.forced[key][1]]
        cost = draft.content.cards[key].cost or "free"
        rows.append([label, cost, rate(len(got), len(runs)), rate(sum(got), len(got))])
    return ReportTable("When a card is forced", ["Card", "Cost", "Got in time", "Then wins"], rows)


def _outliers(
    draft: Draft[CardPack], wars: Wars, summaries: Sequence[WarSummary]
) -> Iterator[KeptGame]:
    ended = [number for number, summary in enumerate(summaries) if summary.winner is not None]
    picks = {}
    if ended:
        for title, sign, measure in (
            ("The shortest war: {0.turns} turns", -1, "turns"),
            ("The longest war that ended: {0.turns} turns", 1, "turns"),
            ("The most one-sided war: won with {0.margin} TP left", 1, "margin"),
            ("The greatest comeback: from {0.deficit} TP behind", 1, "deficit"),
        ):
            picks[title] = max((sign * getattr(summaries[n], measure), n) for n in ended)[1]
    if len(ended) < len(summaries):
        picks["A war that does not end"] = min(set(range(len(summaries))) - set(ended))
    for title, number in picks.items():
        yield wars.replay(title.format(summaries[number]), draft.pack, number)
