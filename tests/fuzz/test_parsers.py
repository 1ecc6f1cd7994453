"""Whatever is done to a move, option, pack, sheet or record, it works or gets a refusal."""

import asyncio
import io
import json
import zipfile
from functools import cache
from itertools import islice

import orjson
import pytest
from hypothesis import given, note
from pydantic import ValidationError

from chronotable import catalogue
from chronotable.authoring import drafts, uploads
from chronotable.kernel import steps
from chronotable.kernel.errors import BadPack
from chronotable.packs import record
from chronotable.packs.record import Record, read_record
from chronotable.packs.spreadsheet import SHEET_ENDINGS
from chronotable.tables import saved
from chronotable.tables.encoding import encode
from chronotable.tables.entries import TableSettings
from chronotable.workshop.export import export
from tests.conformance.setups import logged_play, positions, random_play
from tests.fuzz.damage import (
    accepted_or_refused,
    damaged_bytes,
    damaged_data,
    damaged_text,
    lucks,
    tries,
    words_in,
)
from tests.games.time_stories.printed.evening import NAME as PRINTED
from tests.games.time_stories.printed.evening import Evening
from tests.server.positions import every_game, every_table
from tests.tables.registries import open_registry

pytestmark = pytest.mark.slow

COMMANDS = [
    *["concede", "hand 2", "second 1", "target 1 9", "note 1 words", "pass key 1 2", "share a"],
    *["erase 1", "hint", "queue a", "suggest a 1", "delegate", "reclaim", "answer 12"],
]
LAID_OUT = [
    *[
        "characteristics Combat, Glibness, Deftness, Lore",
        "resource Coins",
        "add resource 1 group 3",
        "place 1 B",
    ],
    *["test B of=1,2 normal=2 skull=1 heart=1 time=1 special=1 padlock=1 agents=1,2", "note Words"],
    *["item 7 1 agency Key", "token gain red dots", "remind 2 Recharge", "bonus 1 1 dice=1 hits=1"],
    *["spend", "dice 1 B hit skull blank blank"],
]
PRINTED_COMMANDS = [
    *["title Asylum", "name 2 Di", "characteristics Combat", "keep agency", "location 2 red Attic"],
    *["location new plain Yard", "at 2", "travel 2 3", "travel 1 free", "place 2 nowhere"],
    *["set tu 1", "add tu -1", "set team 2", "set team 4", "set captain 3", "set lp 1 0"],
    *["add lp 2 -1", "set most-lp 1 1", "set resistance 1 0", "set rating 2 2 0", "set marker 1 1"],
    *["set acted 1 0", "set held 2 1", "set resource 1 3 2", "test C of=1 hits=3 agents=3"],
    *["test C2 of=2 normal=1 from=B", "bonus 3 2 kept reroll=1 skulls=1 resistance=1"],
    *["dice 1 B double hit skull", "token lose red dots", "item 7 group plain", "item 9 3 plain"],
    *["remind at 5 The bell", "remove test B", "remove item 7", "remove resource 1"],
    "remove note 1",
]


@cache
def plain_game(name):
    box = catalogue.box(name)
    return box.load(box.open_pack(None), 2, {})


def play_a_little(game):
    state = game.start(1)
    for seat, move in islice(random_play(state, 1), 25):
        state.label(seat, move)
    orjson.dumps(state.view(0), option=orjson.OPT_NON_STR_KEYS)


@every_table
def test_move_texts_and_commands(name):
    states = positions(plain_game(name), 1, 20)
    listed = [
        (state, seat, state.notation(seat, move))
        for state in states
        for seat in state.to_act
        for move in state.legal_moves(seat)
    ]
    words = words_in(" ".join([*COMMANDS, *(text for *_, text in listed)]))

    @tries(150)
    @given(lucks)
    def run(luck):
        before, seat, move = luck.choice(listed)
        for act, sound in [("play", move), ("command", luck.choice(COMMANDS))]:
            state = before.clone()
            state.events = []
            note(text := damaged_text(luck, sound, words))
            with accepted_or_refused():
                getattr(state, act)(seat, text)
                orjson.dumps(state.view(seat), option=orjson.OPT_NON_STR_KEYS)

    run()


def busy_evening():
    return Evening().do(*LAID_OUT)


def test_what_a_group_tells_a_printed_scenario():
    """One after another, since most commands name what earlier ones have laid out."""
    sound = [*LAID_OUT, *PRINTED_COMMANDS]
    words = words_in(" ".join(sound))

    def seen(state):
        listed = state.legal_moves(0)
        return [state.view(0), [(state.notation(0, m), state.label(0, m)) for m in listed]]

    @tries(60)
    @given(lucks)
    def run(luck):
        evening = luck.choice([Evening, busy_evening])()
        state, log = evening.state, evening.log
        for _ in range(30):
            offered = [state.notation(0, move) for move in state.legal_moves(0)]
            act = "play" if offered and luck.random() < 0.4 else "command"
            text = luck.choice(offered if act == "play" else sound)
            note(text := damaged_text(luck, text, words) if luck.random() < 0.5 else text)
            before, trial, step = seen(state), state.clone(), None
            with accepted_or_refused():
                getattr(trial, act)(0, text)
                take = steps.make_move if act == "play" else steps.give_command
                state, step = take(state, 0, text)
            if step:
                log.append(orjson.loads(encode(step)))
                encode(seen(state))
            else:
                assert seen(trial) == before
        assert seen(steps.replay(evening.game, log)) == seen(state)

    run()


@every_game
def test_options(name):
    box = catalogue.box(name)
    pack, usual = box.open_pack(None), plain_game(name).options
    starter = box.workshop().starter / "position.txt" if box.has("workshop") else None
    position = {"position": starter.read_text()} if starter and starter.exists() else {}
    values = box.option_values(box.content(pack))
    words = words_in(json.dumps([usual, position, values]))

    @tries(40)
    @given(lucks)
    def run(luck):
        chosen = {key: luck.choice(each) for key, each in values.items() if luck.random() < 0.3}
        sound = luck.choice([usual | chosen, position or usual])
        note(options := damaged_data(luck, sound, words))
        with accepted_or_refused():
            settled = box.table_options(box.content(pack), [], options, 1)
            play_a_little(box.load(pack, luck.choice(box.player_counts), settled))

    run()


@pytest.mark.parametrize(
    ("name", "pack_name"),
    [
        (name, pack)
        for name in catalogue.served()
        for pack in catalogue.box(name).pack_index.names()
    ],
)
def test_a_packs_values_and_phrases(name, pack_name):
    box = catalogue.box(name)
    pack = box.open_pack(pack_name)
    sound, options = pack._root.plain(), box.read_options({})
    short_texts = (each for each in json.dumps(sound).split('"') if len(each) < 30)
    words = words_in(" ".join(short_texts))

    @tries(10)
    @given(lucks)
    def run(luck):
        try:
            with accepted_or_refused():
                content = box.content_model.model_validate(
                    as_text(damaged_data(luck, sound, words))
                )
                if not list(content.faults()):
                    box.describe(content)
                    play_a_little(box.build(box.terms(pack, 2, options), content, options))
        except ValidationError:
            pass

    run()


def as_text(data):
    """As a pack's reader gives it, which leaves every value as text."""
    if isinstance(data, dict):
        return {key: as_text(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(as_text, data))
    return None if data in (None, "") else str(data)


@cache
def sheet(ending):
    box, draft = drafts.open_draft(catalogue.box("futory").open_pack(None), {})
    return export(box.workshop(), draft, ending, whole=True)


def upload(files):
    with accepted_or_refused():
        drafts.open_draft(uploads.unpack(files), {})


@pytest.mark.parametrize("name", ["cards.csv", "pack.yaml"])
def test_the_text_of_a_sheet_or_pack(name):
    starter = catalogue.box("take-time").workshop().starter / name
    sound = sheet(".csv").decode() if name.endswith(SHEET_ENDINGS) else starter.read_text()
    words = [*words_in(sound), "&a", "*a", "!!binary", "|", "? ", "---", "\t", ";"]

    @tries(20)
    @given(lucks)
    def run(luck):
        note(text := damaged_text(luck, sound, words))
        upload({name: text.encode(luck.choice(["utf-8", "utf-16", "cp1252"]), "replace")})

    run()


def test_a_damaged_workbook():
    @tries(10)
    @given(lucks)
    def run(luck):
        upload({"cards.xlsx": damaged_bytes(luck, sheet(".xlsx"))})

    run()


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_a_damaged_zip_is_read_whole_or_refused(method):
    files, packed = {"é.yaml": "title: Mine\n" * 9, "pack.yaml": "name: mine\n"}, io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(f"mine/{name}"), text, method)

    @tries(150)
    @given(lucks)
    def run(luck):
        with accepted_or_refused():
            try:
                [layer] = uploads.unpack({"a.zip": damaged_bytes(luck, packed.getvalue())}).layers
            except BadPack as error:
                assert "a.zip is damaged" in str(error) or "holds at most" in str(error)  # noqa: PT017
            else:
                assert layer == files

    run()


@every_table
@pytest.mark.parametrize("is_lazy", [False, True])
def test_records(tmp_path, monkeypatch, name, is_lazy):
    if is_lazy:  # as a large record is read
        monkeypatch.setattr(record, "_VALUES_AT_ONCE", 60)
    game, pack = plain_game(name), catalogue.box(name).open_pack(None)
    log = busy_evening().log if name == PRINTED else [step for _, step in logged_play(game, 1, 20)]
    settings = {key: getattr(TableSettings(), key, None) for key in saved.SavedTable.model_fields}
    state = game.start(1)
    state.command(0, "concede")
    earlier = [{"options": game.options, "result": state.result()}]
    table = settings | {"seats": ["human", "open"], "earlier": earlier}
    bare = [{**step, "events": []} for step in log]
    sound = Record(game.terms, pack, ["Ada", "Bo"], bare, table=table).to_json()
    del sound["layers"]
    words = words_in(json.dumps(sound))

    async def bring_in(raw):
        live = await registry.find(
            (await registry.open_saved(read_record(raw, catalogue.built_in_pack)))["id"]
        )
        live.snapshot(0)
        return live.table.caption

    @tries(25)
    @given(lucks)
    def run(luck):
        part = luck.choice([["steps"], ["table"], [*sound.keys() - {"steps", "table"}]])
        damaged = damaged_data(luck, {key: sound[key] for key in sorted(part)}, words)
        note(damaged)
        with accepted_or_refused():
            runner.run(bring_in(orjson.dumps(sound | damaged)))

    with asyncio.Runner() as runner:
        registry = runner.run((opening := open_registry(tmp_path, seconds=None)).__aenter__())
        try:
            runner.run(bring_in(orjson.dumps(sound)))
            run()
        finally:
            runner.run(opening.__aexit__(None, None, None))
