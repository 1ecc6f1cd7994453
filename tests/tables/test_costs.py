"""What an address may have stored and held in memory, and what the server may in all."""

import asyncio
import gc
import shutil
import weakref
from dataclasses import replace

import pytest

from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.kernel.errors import BadRecord
from chronotable.packs.pack import Pack
from chronotable.packs.record import Record
from chronotable.server.limits import RATES
from chronotable.tables import acts, archive, library, reviews, seating, sizes, space
from chronotable.tables.client import CLIENT, PACK_BYTES, PLAY_BYTES, TABLE_BYTES, Client
from chronotable.tables.errors import TooLarge, TooMany
from chronotable.tables.live import reopen
from chronotable.tables.registry import TableSetup
from tests.tables.registries import new_table, open_registry, until

PEOPLE = ["human", "human"]


def be(address, kind=None, allowance=0):
    """With one allowance made small, and never coming back."""
    CLIENT.set(Client(address, RATES | ({kind: (allowance, 1e-6)} if kind else {})))


def pack_of(size, mark=0):
    own = catalogue.box("example").open_pack(None)
    return Pack([{**own.layers[-1], f"art/{mark}.svg": "x" * size}])


def record_with(pack):
    game = catalogue.box("example").load(pack, 2, {})
    return Record(game.terms, pack, ["Ada", "Bo"], [steps.set_up(game, 1)[1]])


def pinned_record(pins):
    box = catalogue.box("take-time")
    game = box.load(pack := box.open_pack(None), 2, {})
    pin = {"seat": 0, "command": "target 1 5", "chance": [], "events": []}
    return Record(game.terms, pack, ["Ada", "Bo"], [steps.set_up(game, 1)[1], *[pin] * pins])


async def bring_in(registry, record):
    return await registry.find((await registry.open_from(record, TableSetup(PEOPLE)))["id"])


async def pin(live):
    await live.act(lambda now: acts.command(now, 0, "note 1 here", None))


def run(folder, story, **capacity):
    async def play():
        async with open_registry(folder, **capacity) as registry:
            await story(registry)

    asyncio.run(play())


def test_playing_on_is_paid_for_by_the_byte_and_stops_neither_play_nor_another_address(tmp_path):
    async def story(registry):
        be("ada", TABLE_BYTES, 100_000)
        for _ in range(3):
            await new_table(registry, "take-time", PEOPLE)
        live = await bring_in(registry, pinned_record(400))
        with pytest.raises(TooMany, match=r"bytes of new tables from your address. Wait \d+ hours"):
            await bring_in(registry, pinned_record(400))
        await pin(live)
        be("bo")
        await bring_in(registry, pinned_record(400))

    run(tmp_path, story)


def test_notes_are_paid_for_by_the_byte(tmp_path):
    async def story(registry):
        be("ada", PLAY_BYTES, 5_000)
        live = await new_table(registry, "take-time", PEOPLE)
        with pytest.raises(TooMany, match="bytes of play"):  # noqa: PT012
            for _ in range(100):
                await pin(live)
        assert 5_000 < live.table.sizes.game < 6_000
        be("bo")
        await pin(live)

    run(tmp_path, story)


def test_bots_that_play_alone_leave_half_of_an_addresss_bytes_to_its_people(tmp_path):
    async def story(registry):
        be("ada", PLAY_BYTES, 4_000)
        opened = await registry.open("take-time", {}, TableSetup(["bot:easy"] * 2, seed=1))
        live = registry.held.get(opened["id"]).live
        while live.table.sizes.game < 2_000:  # noqa: ASYNC110 - watching would attend to it
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.3)
        assert live.table.sizes.game < 3_500
        await pin(await new_table(registry, "take-time", PEOPLE))
        be("bo")
        await registry.find(live.table.id)
        await until(live, lambda: live.table.state.is_over)

    run(tmp_path, story)


def test_a_records_pack_is_paid_for_and_never_takes_the_authors_half_of_the_room(tmp_path):
    async def story(registry):
        be("ada", PACK_BYTES, 150_000)
        faulty = record_with(pack_of(100_000, "faulty"))
        with pytest.raises(BadRecord):
            await bring_in(registry, replace(faulty, steps=[{"chance": [], "events": []}]))
        assert await registry.store.pack_bytes() == 0
        await bring_in(registry, record_with(pack_of(100_000, 1)))
        await bring_in(registry, record_with(pack_of(100_000, 1)))
        with pytest.raises(TooMany, match="bytes of packs"):
            await bring_in(registry, record_with(pack_of(100_000, 2)))
        be("bo")
        await bring_in(registry, record_with(pack_of(100_000, 2)))
        with pytest.raises(TooMany, match="all the packs"):
            await bring_in(registry, record_with(pack_of(100_000, 3)))
        await bring_in(registry, pinned_record(0))
        await registry.library.keep(pack_of(100_000, 3))

    run(tmp_path, story, pack_bytes=400_000)


def test_a_table_stops_growing_where_it_would_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(sizes, "GAME_BYTES", 3_000)
    monkeypatch.setattr(archive, "GAME_BYTES", 3_000)
    monkeypatch.setattr(sizes, "LASTING_BYTES", 30_000)

    async def story(registry):
        live = await new_table(registry, "take-time", PEOPLE)
        with pytest.raises(TooMany, match="all the games, chat and changes"):  # noqa: PT012
            for number in range(10):
                await live.act(lambda now, name=str(number): seating.rename(now, 0, name))
        with pytest.raises(TooMany, match="A game holds at most"):  # noqa: PT012
            for _ in range(100):
                await pin(live)
        again = await reopen(live.table.id, registry.store, registry.library)
        assert again.sizes.game == pytest.approx(live.table.sizes.game, rel=0.01)
        assert again.sizes.lasting == pytest.approx(live.table.sizes.lasting, rel=0.01)
        with pytest.raises(TooLarge):
            await bring_in(registry, pinned_record(100))

    run(tmp_path, story)


def test_large_tables_leave_memory_with_their_packs_and_an_addresss_own_go_first(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(library, "RECENT_BYTES", 1_500_000)

    async def story(registry):
        be("bo")
        small = await new_table(registry, "example", PEOPLE)
        be("ada")
        names, freed = [], []
        for mark in range(6):
            record, seats = record_with(pack_of(1_000_000, mark)), ["human", "bot:easy"]
            names.append((await registry.open_from(record, TableSetup(seats)))["id"])
            live = await registry.find(names[-1])
            freed += [weakref.ref(live.table), weakref.ref(live.table.pack)]
        await asyncio.sleep(0.1)
        assert [name in registry.held for name in names] == [False] * 4 + [True] * 2
        assert [each() for each in freed[:8]] == [None] * 8
        assert small.table.id in registry.held

        with (await registry.find(names[0])).watch(), (await registry.find(names[1])).watch():
            with pytest.raises(TooMany, match="too many large tables"):
                await registry.find(names[2])
            for number, name in enumerate(names[2:]):
                be(f"visitor {number}")
                await registry.find(name)
                assert registry.held.scale.total <= 6_000_000
            assert names[0] in registry.held

    gc.disable()  # as in a server, which seldom looks for cycles
    try:
        run(tmp_path, story, live_bytes=6_000_000)
    finally:
        gc.enable()


def test_a_table_that_has_grown_too_large_leaves_at_the_next_sweep(tmp_path):
    async def story(registry):
        first = await new_table(registry, "take-time", PEOPLE)
        await new_table(registry, "take-time", PEOPLE)
        first.table.sizes.add("chat", 5_000_000)
        registry.held.sweep(idle_seconds=600)
        assert (first.table.id in registry.held, len(registry.held)) == (False, 1)

    run(tmp_path, story, live_bytes=5_000_000)


def test_reviews_leave_memory_by_size(tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "BYTES_HELD", 2_500_000)

    async def story(registry):
        held, made = reviews.Reviews(registry), []
        lives = [await bring_in(registry, record_with(pack_of(1_000_000, n))) for n in range(3)]
        for live in lives:
            await live.act(lambda now: acts.command(now, 0, "concede", None))
        for number in (0, 1, 0, 2, 0, 1):
            await held.replay(lives[number], 1, lambda number=number: made.append(number))
        assert made == [0, 1, 2, 1]

    run(tmp_path, story)


@pytest.mark.parametrize("short_of", ["disk", "allowance"])
def test_near_the_end_of_its_space_a_server_refuses_new_things_and_play_goes_on(
    tmp_path, monkeypatch, short_of
):
    monkeypatch.setattr(space, "_FRESH_SECONDS", 0)

    async def story(registry):
        live = await new_table(registry, "take-time", PEOPLE)
        with monkeypatch.context() as patch:
            if short_of == "disk":
                nearly_full = shutil.disk_usage(tmp_path)._replace(total=10**11, free=10**8)
                patch.setattr(shutil, "disk_usage", lambda _: nearly_full)
            else:
                patch.setattr(registry.space, "_most_bytes", 10_000)
            for refused in (
                new_table(registry, "take-time", PEOPLE),
                bring_in(registry, pinned_record(1)),
                registry.library.keep(pack_of(10)),
            ):
                with pytest.raises(TooMany, match="nearly out of space"):
                    await refused
            await live.act(lambda now: acts.command(now, 0, "concede", None))
            await registry.next_game(live, None, None)
            await pin(live)
        await new_table(registry, "take-time", PEOPLE)

    run(tmp_path, story)
