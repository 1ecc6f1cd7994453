"""Takes an author's pack to its game's tools. The commands and the Workshop page both call this."""

from collections.abc import Mapping
from typing import Any

from chronotable import catalogue
from chronotable.box import AnyBox
from chronotable.kernel.errors import BadOption, BadPack, advised, unknown
from chronotable.packs.index import PackIndex
from chronotable.packs.pack import Pack
from chronotable.packs.problems import refuse
from chronotable.workshop.findings import guesses, refusals
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job


def box_of(pack: Pack) -> AnyBox:
    game, games = pack.heading("game"), catalogue.names()
    if pack.is_only_sheets:
        return next(box for box in map(catalogue.box, games) if box.has_sheets)
    if game not in games:
        advice = "if this file is one of a folder's, choose the whole folder. If not, choose from"
        missing = advised("'game' is missing", f"{advice} {', '.join(games)}")
        raise refuse([pack.problem("game", unknown("game", game, games) if game else missing)])
    return catalogue.box(game)


def offer(pack_indexes: Mapping[str, PackIndex], own: Pack) -> None:
    """Offers an author's pack under its name, if it loads."""
    box = box_of(own)
    pack = pack_indexes[box.name].complete(box.headed(own))
    pack_indexes[box.name].add(box.content(pack).name, pack)


def open_draft(pack: Pack, options: Mapping[str, Any]) -> tuple[AnyBox, Draft[Any]]:
    """Raises BadPack if the pack does not load, and BadOption for an option that its game lacks."""
    box = box_of(pack)
    whole = pack if len(pack.layers) > 1 else box.pack_index.complete(box.headed(pack))
    content = box.content(whole)
    given = box.read_options(options).model_dump(mode="json", exclude_unset=True)
    return box, Draft(whole, content, box.load, given)


def check(pack: Pack, options: Mapping[str, Any], job: Job) -> Report:
    try:
        box, draft = open_draft(pack, options)
    except BadPack as error:
        return Report("The pack does not load", refusals(error) + guesses(pack))
    report = box.workshop().check(draft, job)
    report.findings += guesses(pack)
    return report


def balance(pack: Pack, options: Mapping[str, Any], job: Job) -> Report:
    box, draft = open_draft(pack, options)
    return box.workshop().balance(draft, job)


def compare(
    pack: Pack, options: Mapping[str, Any], other: Pack, changes: Mapping[str, Any], job: Job
) -> Report:
    box, draft = open_draft(pack, options)
    if box_of(other) is not box:
        raise BadOption("the two packs are for different games")
    if not box.workshop().compares:
        raise BadOption(f"{box.title} has no paired comparison; balance each version in turn")
    return box.workshop().compare(draft, open_draft(other, {**options, **changes})[1], job)
