"""Changes a mission as an author might, in a layer on top of it, and runs the tools on that."""

import json
from copy import deepcopy
from functools import cache

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.games.time_stories.tools.appearance import appearance_faults
from chronotable.games.time_stories.tools.logic.proofs import Proofs
from chronotable.games.time_stories.tools.play.survey import Survey
from chronotable.games.time_stories.tools.workshop import MissionWorkshop
from chronotable.packs.pack import Pack
from chronotable.workshop.tools import Job

STARTER = str(MissionWorkshop.starter)
FULL = "frost-fair"
GONE = object()


@cache
def _written(name):
    pack = BOX.open_pack(name)
    return pack, BOX.content(pack).model_dump(mode="json", by_alias=True, exclude_unset=True)


def planted(name, changes):
    """A key is a dotted path, which may start at a card: `gannet.tests.0.success`."""
    pack, whole = _written(name)
    whole, layer = deepcopy(whole), {"game": "time-stories"}
    homes = {
        card: ["locations", place, kind]
        for place, location in whole["locations"].items()
        for kind in ("cards", "spares")
        for card in location.get(kind, ())
    }
    for dotted, value in changes.items():
        path = [int(key) if key.isdigit() else key for key in dotted.split(".")]
        path = homes.get(path[0], []) + path
        holder = whole
        for key in path[:-1]:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else holder[key]
        if value is GONE:
            del holder[path[-1]]
        else:
            holder[path[-1]] = value
        if len(path) == 1:
            layer[path[0]] = value
        else:
            layer.setdefault(path[0], {})[path[1]] = whole[path[0]][path[1]]
    return Pack([*pack.layers, {"planted.yaml": json.dumps(layer, indent=1, ensure_ascii=False)}])


def check(pack, games=2, players=4, **options):
    return drafts.check(pack, options, Job(games=games, players=players, workers=1))


def proved(pack):
    """What `check` finds before it plays."""
    draft = drafts.open_draft(pack, {})[1]
    survey = Survey(draft, 4)
    faults = [
        *Proofs(draft.content, survey.graph, survey.given).faults(),
        *appearance_faults(draft),
    ]
    return [draft.find(*fault) for fault in faults]


def line_of(pack, finding):
    files = {name: text for layer in pack.layers for name, text in layer.items()}
    text = files[finding.place.file.removeprefix("inherited ")]
    return text.splitlines()[finding.place.line - 1].strip()


def the_one(findings, words):
    matching = [found for found in findings if words in str(found)]
    assert len(matching) == 1, "\n".join(map(str, findings))
    return matching[0]
