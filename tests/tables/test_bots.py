"""Bots at fault, and bots that many tables want at once."""

import asyncio
import json
import sys

import pytest

from chronotable import catalogue
from chronotable.tables import acts
from chronotable.tables.client import CLIENT, Client
from chronotable.tables.entries import TableSettings
from chronotable.tables.live import reopen
from chronotable.tables.registry import TableSetup
from tests.server.positions import every_game
from tests.tables import bad_bots
from tests.tables.registries import new_table, open_registry, until


@pytest.fixture
def add_levels(monkeypatch):
    def add(game, *levels):
        for level in levels:
            bots = catalogue.box(game).game_class.bots
            monkeypatch.setitem(bots, level, getattr(bad_bots, level))

    return add


def failures(caplog, live):
    return [each for each in caplog.records if getattr(each, "table", None) == live.table.id]


def notices(table):
    lines = [json.loads(line) for *_, line in table.history.log.since(0)]
    return [line for line in lines if line["kind"] == "bot"]


async def first_moves(registry, name, level, count=12):
    live = await new_table(registry, name, [f"bot:{level}"] * 2)
    await until(live, lambda: len(live.table.history.taken) > count or live.table.state.is_over)
    registry.held.release(live.table.id)
    return live, [step.get("move") for step in live.table.history.taken.steps()[:count]]


@every_game
def test_a_bot_at_fault_is_asked_twice_and_then_its_cheap_level_plays_and_the_table_is_told(
    tmp_path, add_levels, caplog, name
):
    faults = ["Raises"]
    if name == "example":
        faults += ["Cheats", "Dies", *["Swells"] * (sys.platform == "linux")]
    add_levels(name, *faults)

    async def play():
        async with open_registry(tmp_path) as registry:
            _, cheap = await first_moves(registry, name, "easy")
            for fault in faults:
                live, moves = await first_moves(registry, name, fault)
                assert moves == cheap
                assert [each.message for each in failures(caplog, live)] == ["bot failed"] * 2
                stored = await reopen(live.table.id, registry.store, registry.library)
                [notice] = notices(stored)
                assert "plays more simply" in notice["text"]

    asyncio.run(play())


def test_a_second_try_that_works_is_no_news_and_a_cheap_level_that_fails_stops_no_game(
    tmp_path, add_levels
):
    add_levels("example", "FailsToSearch", "Hopeless", "Raises")

    async def play():
        async with open_registry(tmp_path) as registry:
            for level, told in [("FailsToSearch", 0), ("Hopeless", 1)]:
                live, _ = await first_moves(registry, "example", level, 1_000)
                assert len(notices(live.table)) == told

    asyncio.run(play())


@pytest.mark.slow
def test_a_hanging_bot_is_cut_off(tmp_path, add_levels, caplog):
    add_levels("example", "Hangs")

    async def play():
        async with open_registry(tmp_path, bot_deadline=2) as registry:
            live, _ = await first_moves(registry, "example", "Hangs", 2)
            assert failures(caplog, live)[0].cause == "no answer in 2 s"
            assert notices(live.table)

    asyncio.run(play())


def test_a_table_is_briefed_and_plays_beside_plans_and_unwatched_bots_that_never_end(
    tmp_path, add_levels
):
    add_levels("take-time", "PlansForEver")
    add_levels("example", "Sleeps")

    def plan(live):
        return live.briefings.get("PlansForEver", {}).get("briefing")

    async def play():
        async with open_registry(tmp_path, bot_workers=1, bot_deadline=600) as registry:
            for _ in range(3):
                await new_table(registry, "example", ["bot:Sleeps"] * 2)
            for _ in range(3):
                pinned = await new_table(registry, "take-time", ["human", "bot:PlansForEver"])
                await until(pinned, lambda live=pinned: plan(live))
                await pinned.act(lambda now: acts.command(now, 0, "target 1 5", None))

            live = await new_table(registry, "take-time", ["human", "bot:PlansForEver"])
            await live.act(lambda now: acts.move(now, 0, now.prompt_id(0), "look"))
            await until(live, lambda: live.table.history.version > 2)
            first = plan(live)
            await live.act(lambda now: acts.command(now, 0, "concede", None))
            await registry.next_game(live, {"clock": "I-2"}, None)
            assert first is not None
            assert plan(live) is None
            await until(live, lambda: plan(live) not in (None, first))

            unwatched = await registry.open("example", {}, TableSetup(["bot:easy"] * 2))
            await asyncio.sleep(0.05)
            assert (await registry.find(unwatched["id"])).table.history.version == 1
            CLIENT.set(Client("a spectator", None))
            visited = await registry.find(unwatched["id"])
            await until(visited, lambda: visited.table.state.is_over)

    asyncio.run(play())


def test_repeated_hints_share_one_search_and_only_a_crowds_own_hints_shrink(tmp_path, add_levels):
    add_levels("example", "TellsItsEffort")

    async def hints(registry, client, tables, times):
        CLIENT.set(Client(client, None))
        settings = TableSettings(hints=True)
        lives = [
            await new_table(registry, "example", ["human"] * 2, settings=settings)
            for _ in range(tables)
        ]
        asked = [registry.hint(live, live.table.state.to_act[0]) for live in lives * times]
        return [asyncio.ensure_future(each) for each in asked]

    def effort(hint):
        return float(hint["reason"].split()[0])

    async def play():
        async with open_registry(tmp_path, bot_workers=2) as registry:
            alone = await asyncio.gather(*await hints(registry, "a", 1, 100))
            assert len({hint["reason"] for hint in alone}) == 1
            crowd = await hints(registry, "b", 30, 1)
            [other] = await hints(registry, "c", 1, 1)
            assert effort(await other) == effort(alone[0])
            assert min(map(effort, await asyncio.gather(*crowd))) <= effort(alone[0]) / 10

    asyncio.run(play())
