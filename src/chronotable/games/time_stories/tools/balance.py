"""`balance` for a mission, and the paired comparison of two versions."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules.labels import plural
from chronotable.games.time_stories.rules.mission import BOTS_RUNS, Mission
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.tools.playtests import LP_USES, TU_USES, Ledger, Playtests
from chronotable.games.time_stories.tools.receptacle_balance import labelled, receptacles
from chronotable.kernel.errors import BadOption
from chronotable.workshop.estimates import Estimate, count_mean, mean, rate, shift
from chronotable.workshop.kept_games import KeptGame
from chronotable.workshop.report import Histogram, Plot, Report, ReportTable
from chronotable.workshop.tools import Draft, Job

K = TypeVar("K")
_GAMES = 100
_LISTED = 15
_RARE = 0.2


def balance(draft: Draft[MissionPack], job: Job) -> Report:
    mission, tests = draft.content.assembly.mission, _playtests(draft, job)
    games = list(job.each("Games", tests.ledger, job.games or _GAMES))
    won = [game for game in games if game.is_won]
    wins, runs = rate(len(won), len(games)), count_mean([len(game.endings) for game in won])
    tu = _per_game({use: use for use in TU_USES}, [game.tu_by_use for game in games])
    lp = _per_game({use: use for use in LP_USES}, [game.lp_by_use for game in games])
    cards = {n: _card_label(mission, n) for n in range(len(mission.cards))}
    seen = {cards[n]: rate(sum(n in game.read for game in games), len(games)) for n in cards}
    rare = sum(share.value < _RARE for share in seen.values())
    endings = list(_endings(mission, games))
    lagging, about_bodies = receptacles(mission, games)
    report = Report(f"Balance of {draft.content.title}")
    report.facts = [
        _setting(tests, games),
        f"They win {wins} within {tests.game.options['max_runs']} runs. Runs to win: {runs}.",
        *(f"{plot.title}: {_shares(plot)}." for plot in endings),
        f"TU in a game: {count_mean([game.tu for game in games])}. {_largest(tu)}",
        f"LP lost in a game: {count_mean([game.wounds.total() for game in games])}. {_largest(lp)}",
        f"Cards read in under {_RARE:.0%} of games: {rare} of {len(cards)}.",
        f"Receptacles that lag: {'; '.join(lagging) or 'none clearly'}.",
    ]
    report.figures = [
        Histogram("Runs to win", Counter(len(game.endings) for game in won), "Of the games won."),
        *endings,
        Plot(
            "Where TU go", tu, f"In a game. TU gained: {count_mean([g.tu_gained for g in games])}."
        ),
        _places(mission, games),
        Plot("Where LP go", lp, "In a game, for the whole team."),
        _wounding(cards, games),
        Plot("Cards rarely seen", _ends(seen, 1), "The share of games in which anybody read it."),
        *about_bodies,
    ]
    report.replays = list(_outliers(draft, tests, games))
    report.data = {
        "games": len(games),
        "wins": wins.value,
        "runs_to_win": runs.value if runs.count else None,
        "lagging": lagging,
    }
    return report


def compare(draft: Draft[MissionPack], other: Draft[MissionPack], job: Job) -> Report:
    sides = [_playtests(each, job) for each in (draft, other)]
    if sides[0].game.terms == sides[1].game.terms:
        raise BadOption("the two versions are the same; change an option, or name another pack")
    before, after = (
        list(job.each(f"Version {name}", side.ledger, job.games or _GAMES))
        for name, side in zip("AB", sides, strict=True)
    )
    won = [[game.is_won for game in games] for games in (before, after)]
    rows = {"Games won": [*(rate(sum(each), len(each)) for each in won), shift(*won)]}
    measures: dict[str, Callable[[Ledger], int]] = {
        "Runs": lambda game: len(game.endings),
        "TU": lambda game: game.tu,
        "LP lost": lambda game: game.wounds.total(),
    }
    for name, measure in measures.items():
        old, new = ([measure(game) for game in games] for games in (before, after))
        rows[name] = [
            count_mean(old),
            count_mean(new),
            mean([b - a for a, b in zip(old, new, strict=True)]),
        ]
    report = Report(f"Two versions of {draft.content.title}")
    report.facts = [_setting(sides[0], before)]
    report.facts += [f"{name}, from A to B: {row[-1]}." for name, row in rows.items()]
    table: list[list[str | Estimate]] = [[name, *row] for name, row in rows.items()]
    report.figures = [ReportTable("Side by side", ["In a game", "A", "B", "Change"], table)]
    number = max(range(len(before)), key=lambda n: abs(before[n].tu - after[n].tu))
    for name, side, each, games in zip("AB", sides, (draft, other), (before, after), strict=True):
        report.figures.append(Histogram(f"Runs: {name}", Counter(len(g.endings) for g in games)))
        title = f"The game that differs most, in {name}: {games[number].tu} TU"
        report.replays.append(side.replay(title, each.pack, number))
    report.data = {"games": len(before), "runs_change": rows["Runs"][-1].value}
    return report


def _playtests(draft: Draft[MissionPack], job: Job) -> Playtests:
    # Bots cannot type an answer, and without a limit they might never stop.
    runs = draft.options.get("max_runs") or BOTS_RUNS
    game = draft.game(1 if job.players is None else job.players, puzzles="clues", max_runs=runs)
    tests = Playtests(game, job.bot or "strong", job.seed)
    game.bot(tests.level, 0)  # an unknown name fails here, before any worker starts
    return tests


def _setting(tests: Playtests, games: Sequence[Ledger]) -> str:
    return (
        f"{len(games):,} games by {tests.level} bots that start knowing nothing, with "
        f"{len(games[0].team)} receptacles drawn at random, seed {tests.seed}."
    )


def _per_game(labels: Mapping[K, str], counts: Sequence[Counter[K]]) -> dict[str, Estimate]:
    return {label: count_mean([each[key] for each in counts]) for key, label in labels.items()}


def _ends(rows: dict[str, Estimate], sign: int, most: int = _LISTED) -> dict[str, Estimate]:
    return dict(sorted(rows.items(), key=lambda row: sign * row[1].value)[:most])


def _largest(uses: dict[str, Estimate]) -> str:
    (use, amount), *_ = _ends(uses, -1).items()
    return f"Most go on {use.lower()}: {amount}." if amount.value else ""


def _card_label(mission: Mission, number: int) -> str:
    page = mission.pages[mission.cards[number].page]
    return f"{page.where}: {labelled(mission, mission.cards[number].page)}"


def _endings(mission: Mission, games: Sequence[Ledger]) -> Iterator[Plot]:
    for title, is_success in (("How the mission is won", True), ("How runs fail", False)):
        labels = {
            number: labelled(mission, ending.page)
            for number, ending in enumerate(mission.endings)
            if ending.is_success == is_success
        }
        rows = {
            label: rate(sum(number in game.endings for game in games), len(games))
            for number, label in labels.items()
        }
        yield Plot(title, _ends(rows, -1, len(rows)), "The share of games that have this ending.")


def _shares(plot: Plot) -> str:
    shares = (f"{label} in {share.value:.0%} of games" for label, share in plot.rows.items())
    return "; ".join(shares)


def _places(mission: Mission, games: Sequence[Ledger]) -> Plot:
    labels = {n: labelled(mission, place.page) for n, place in enumerate(mission.locations)}
    if any(game.tu_by_place[NONE] for game in games):
        labels[NONE] = "The Base"
    rows = _per_game(labels, [game.tu_by_place for game in games])
    return Plot(
        "TU by location", _ends(rows, -1, len(rows)), "In a game, with the cost of leaving."
    )


def _wounding(cards: dict[int, str], games: Sequence[Ledger]) -> Plot:
    rows = _per_game(cards | {NONE: "On no card"}, [game.lp_by_card for game in games])
    rows = {label: lost for label, lost in rows.items() if lost.value}
    return Plot("LP by card", _ends(rows, -1), "In a game, by where the agent stood.")


def _outliers(
    draft: Draft[MissionPack], tests: Playtests, games: list[Ledger]
) -> Iterator[KeptGame]:
    numbers = sorted(range(len(games)), key=lambda n: games[n].tu)
    won = [n for n in numbers if games[n].is_won]
    lost = [n for n in numbers if not games[n].is_won]
    picks = {"The quickest win": won[:1], "The slowest win": won[1:][-1:], "A defeat": lost[:1]}
    bloodiest = max(numbers, key=lambda n: games[n].deaths.total())
    if deaths := games[bloodiest].deaths.total():
        picks[f"The most deaths, {deaths}"] = [bloodiest]
    for title, found in picks.items():
        for number in found:
            length = f"{games[number].tu} TU in {plural(len(games[number].endings), 'run')}"
            yield tests.replay(f"{title}: {length}", draft.pack, number)
