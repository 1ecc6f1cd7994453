"""What the workshop gets for T.I.M.E Stories."""

from pathlib import Path

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.check import check
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job, Workshop


class MissionWorkshop(Workshop[MissionPack]):
    starter = Path(__file__).with_name("starter")

    def check(self, draft: Draft[MissionPack], job: Job) -> Report:
        return check(draft, job)
