"""The plan that a table shows is always the one that its bots hold."""

import asyncio
import json

import pytest

from chronotable.tables import acts
from chronotable.tables.registry import TableSetup
from tests.tables.registries import open_registry, until
from tests.tables.test_bots import add_levels  # noqa: F401


def bot_seat(live):
    return json.loads(live.snapshot(0))["seats"][1]


async def watched_table(registry, options, level="normal"):
    """It checks the plan on show at every change."""
    opened = await registry.open(
        "take-time", options, TableSetup(["human", f"bot:{level}"], seed=1)
    )
    live = await registry.find(opened["id"])
    tell = live.tell_watchers

    def check_and_tell():
        seat, table = bot_seat(live), live.table
        held = table.game.bot(level, 0).briefing(table.state.view(None))
        if not table.state.is_over and seat.get("planning") != "thinking":
            live.faults += [seat["briefing"]] * (seat["briefing"] != held)
        tell()

    live.faults, live.tell_watchers = [], check_and_tell
    return live


async def planned(live):
    await until(live, lambda: bot_seat(live).get("briefing"))
    return bot_seat(live)["briefing"]


def look(now):
    return acts.move(now, 0, now.prompt_id(0), "look")


@pytest.mark.parametrize(
    "options",
    [
        {"clock": "III-1", "tokens": ["night"]},
        pytest.param({"clock": "III-3", "lock_hand": True}, marks=pytest.mark.slow),
    ],
)
def test_bots_put_the_hand_for_their_plan_or_plan_for_where_a_quick_look_left_it(tmp_path, options):
    async def play():
        async with open_registry(tmp_path) as registry:
            patient = await watched_table(registry, options)
            plan = await planned(patient)
            assert patient.table.state.view(None)["hand"] == plan["hand"] != 1
            await patient.act(look)
            assert bot_seat(patient)["briefing"] == plan

            await patient.act(lambda now: acts.command(now, 0, "concede", None))
            await registry.next_game(patient, options, None)
            assert bot_seat(patient)["planning"] == "thinking"
            await patient.act(look)
            assert (await planned(patient))["hand"] == patient.table.state.view(None)["hand"]
            assert patient.faults == []

    asyncio.run(play())


@pytest.mark.slow
def test_a_persons_hand_stays_and_a_pin_or_a_new_clock_takes_the_old_plan_down(tmp_path):
    async def play():
        async with open_registry(tmp_path) as registry:
            live = await watched_table(registry, {"clock": "V-1"})
            await planned(live)
            for command in ("hand 4", "target 4 5"):
                await live.act(lambda now, text=command: acts.command(now, 0, text, None))
                plan = await planned(live)
            assert (plan["hand"], plan["segments"][3]["total"]) == (4, 5)
            await live.act(lambda now: acts.command(now, 0, "concede", None))
            await registry.next_game(live, {"clock": "I-2"}, None)
            assert (await planned(live))["hand"] is None
            assert live.faults == []

    asyncio.run(play())


def test_a_table_is_told_when_its_bots_find_no_plan(tmp_path, add_levels):  # noqa: F811
    add_levels("take-time", "CannotPlan")

    async def play():
        async with open_registry(tmp_path) as registry:
            opened = await registry.open("take-time", {}, TableSetup(["human", "bot:CannotPlan"]))
            live = await registry.find(opened["id"])
            await until(live, lambda: bot_seat(live).get("planning") == "failed")
            assert bot_seat(live)["briefing"] is None

    asyncio.run(play())
