"""`balance` for clocks: how often bots pass, and which rules they break."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from chronotable.games.take_time.content.model import MOST_BONUS, ClockPack
from chronotable.games.take_time.tools import attempts
from chronotable.games.take_time.tools.attempts import AttemptResult, Attempts, difficulty
from chronotable.kernel.errors import BadOption
from chronotable.kernel.game import Game
from chronotable.workshop.estimates import Estimate, rate
from chronotable.workshop.kept_games import KeptGame
from chronotable.workshop.report import Plot, Report
from chronotable.workshop.tools import Draft, Job

_DEALS = 300
_DEALS_IN_ALL = 40_000  # a large pack gets fewer for each clock
_FEWEST_DEALS = 50
_MOST_REPLAYS = 12


def balance(draft: Draft[ClockPack], job: Job) -> Report:
    clocks = attempts.own_clocks(draft)
    if not clocks:
        raise BadOption("this pack has no clocks of its own; name one with the option 'clock'")
    only = job.players or attempts.usual_players(draft)
    counts = [only] if only else [2, 3, 4]
    bonuses = [draft.options["bonus"]] if "bonus" in draft.options else range(MOST_BONUS + 1)
    cells = list(product(clocks, counts, bonuses))
    games = {cell: draft.game(cell[1], clock=cell[0], bonus=cell[2]) for cell in cells}
    each = job.games or max(_FEWEST_DEALS, min(_DEALS, _DEALS_IN_ALL // len(cells)))
    batch = Attempts(list(games.values()), each, job.bot or attempts.USUAL_BOT, job.seed)
    endings = dict(zip(cells, batch.run(job), strict=True))
    players = only or attempts.USUAL_PLAYERS
    report = Report(f"Balance of {draft.content.title}", data={"clocks": {}})
    report.facts.append(
        f"{each * len(cells):,} attempts by {batch.level} bots, seed {job.seed}. "
        f"The lines below are for {players} players with {_tokens(bonuses[0])}."
    )
    usual = {name: (name, players, bonuses[0]) for name in clocks}
    overview = {name: _passed(endings[cell]) for name, cell in usual.items()}
    if len(clocks) > 1:
        report.figures.append(Plot(f"Pass rates for {players} players", overview))
    for name, cell in usual.items():
        own = {key[1:]: _passed(ends) for key, ends in endings.items() if key[0] == name}
        faults = _faults(endings[cell])
        worst = "".join(f" Broken most: “{rule}”, {faults[rule]}." for rule in list(faults)[:1])
        level = difficulty(overview[name].value)
        scale = f", difficulty {level} of 5" if batch.level == attempts.USUAL_BOT else ""
        report.facts.append(f"{name}: {overview[name]} pass{scale}.{worst}")
        rows = {f"{count} players, {_tokens(bonus)}": row for (count, bonus), row in own.items()}
        report.figures.append(Plot(f"{name}: pass rates", rows, "Every row has the same deals."))
        if faults:
            note = f"As a share of all attempts by {players} players. One may break several."
            report.figures.append(Plot(f"{name}: the rules that fail most", faults, note))
        report.data["clocks"][name] = [
            {"players": count, "bonus": bonus, "passed": row.value}
            for (count, bonus), row in own.items()
        ]
    for name in sorted(clocks, key=lambda name: overview[name].value):
        if len(report.replays) < _MOST_REPLAYS:
            report.replays += _outliers(draft, batch, games[usual[name]], endings[usual[name]])
    report.facts += attempts.caveats(batch.level)
    return report


def _tokens(bonus: int) -> str:
    return f"{bonus or 'no'} bonus token{'' if bonus == 1 else 's'}"


def _passed(endings: Sequence[AttemptResult]) -> Estimate:
    return rate(sum(not ending.broken for ending in endings), len(endings))


def _faults(endings: Sequence[AttemptResult]) -> dict[str, Estimate]:
    counts = Counter(rule for ending in endings for rule in ending.broken)
    return {rule: rate(count, len(endings)) for rule, count in counts.most_common()}


def _outliers(
    draft: Draft[ClockPack], batch: Attempts, game: Game, endings: Sequence[AttemptResult]
) -> Iterator[KeptGame]:
    failed = sorted((ending.miss, deal) for deal, ending in enumerate(endings) if ending.broken)
    picks = dict.fromkeys([n for n, e in enumerate(endings) if not e.broken][:1], "a pass")
    if failed:
        picks |= {failed[0][1]: "the nearest miss", failed[-1][1]: "the worst failure"}
    for deal, what in picks.items():
        yield batch.replay(f"{game.options['clock']}: {what}", draft.pack, game, deal)
