"""How a table is kept: compactly in memory, and compressed in the database."""

import asyncio
import gc
from functools import partial

import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from chronotable.tables import acts, undo
from chronotable.tables.json_list import JsonList
from chronotable.tables.live import reopen
from chronotable.tables.storage import compression
from chronotable.tables.storage.schema import entries
from tests.server.positions import luck
from tests.tables.registries import new_table, open_registry

values = st.lists(st.none() | st.text(',[]"é', max_size=4), max_size=2)


@given(st.lists(st.tuples(st.lists(values, max_size=4), st.integers(0, 3), st.booleans())))
def test_a_json_list_does_what_a_list_does(changes):
    kept, plain = JsonList(), []
    for added, removed, from_front in changes:
        for value in added:
            kept.append(value), plain.append(value)
        count = min(removed, len(plain))
        if from_front:
            kept.drop_first(count)
            del plain[:count]
        else:
            kept.keep_first(len(plain) - count)
            del plain[len(plain) - count :]
        for start in range(len(plain) + 1):
            assert kept.between(start, len(kept)) == plain[start:]
            assert kept.between(0, start) == plain[:start]


def test_no_flipped_bit_or_missing_byte_makes_a_step_read_as_another():
    text = '{"kind":"step","step":{"chance":[3],"events":[],"seat":1,"move":"attack 0"}}'
    frame = compression.compress(text.encode())
    assert compression.decompress(frame) == text
    for bit in range(8 * len(frame)):
        flipped = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert compression.decompress(flipped) in ("", text)
        assert compression.decompress(frame[: bit // 8]) == ""


async def play(live, chance):
    state = live.table.state
    seat = state.to_act[0]
    text = state.notation(seat, chance.choice(state.legal_moves(seat)))
    await live.act(partial(acts.move, seat=seat, prompt=live.table.prompt_id(seat), text=text))
    return seat


def objects_in(history):
    found, left = {}, [history]
    while left:
        each = left.pop()
        if gc.is_tracked(each) and not isinstance(each, type) and id(each) not in found:
            found[id(each)] = each
            left += gc.get_referents(each)
    return len(found)


def test_a_move_adds_few_bytes_to_the_database_and_nothing_for_the_collector(tmp_path):
    async def war():
        async with open_registry(tmp_path) as registry:
            live, chance = await new_table(registry, "futory", ["human", "human"]), luck()
            at_first = objects_in(live.table.history)
            for _ in range(60):
                await play(live, chance)
            assert objects_in(live.table.history) < at_first + 10
            size = sa.func.length(entries.c.body) + sa.func.length(entries.c.compressed)
            [(average,)] = await registry.store.read(sa.select(sa.func.avg(size)))
            assert average < 100

    asyncio.run(war())


def test_the_dice_to_come_are_the_same_after_reopening_and_after_an_undo(tmp_path):
    async def war():
        async with open_registry(tmp_path) as registry:
            live, chance = await new_table(registry, "futory", ["human", "human"]), luck()
            seen = set()
            for _ in range(30):
                before = live.table.state.chance.words()
                seat = await play(live, chance)
                await live.act(partial(undo.undo, seat=seat, version=None))
                if live.table.history.agreed:
                    await live.act(partial(undo.answer, seat=1 - seat, agrees=True))
                assert live.table.state.chance.words() == before
                await play(live, chance)
                reopened = await reopen(live.table.id, registry.store, registry.library)
                assert reopened.state.chance.words() == live.table.state.chance.words()
                seen.add(tuple(before))
            assert 2 < len(seen) < 30

    asyncio.run(war())
