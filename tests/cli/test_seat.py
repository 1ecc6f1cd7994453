"""`chronotable seat`, against a real server."""

import os
import pickle
import socket
import subprocess
import sys
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

import chronotable
from chronotable.adapters.records import Recorded
from chronotable.kernel import samples
from chronotable.lab.match import seed_for
from chronotable.packs.record import read_record
from tests.conformance.setups import positions
from tests.lab.commands import among_bots, run
from tests.serving import Server, refused

SAMPLER = """
import chronotable


class Sampler(chronotable.Bot):
    '''Its move depends on every part of its knowledge.'''

    def decide(self, known):
        parts = known.view, known.sample().secrets(), known.observe()["observation"].tolist()
        return known.moves[sum(repr(parts).encode()) % len(known.moves)]


class Reader(chronotable.Bot):
    def decide(self, known):
        print(known.describe())
        return known.moves[0]


class Broken(chronotable.Bot):
    def decide(self, known):
        raise KeyError("no plan")
"""


@pytest.fixture(autouse=True)
def _among_bots(tmp_path, monkeypatch):
    among_bots(tmp_path, monkeypatch)
    (tmp_path / "mine.py").write_text(SAMPLER)


def invite(table):
    return f"{table.server.url}/t/{table.id}#join={table.opened['invite']}"


@contextmanager
def seated(bot, link, *flags):
    command = [sys.executable, "-m", "chronotable", "seat", bot, link, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as it:
        try:
            assert it.stdout.readline().startswith("In seat"), it.stderr.read()
            yield it
        finally:
            it.kill()


@pytest.mark.parametrize(
    ("game", "options"),
    [("take-time", {}), ("futory", {"max_turns": 4})],
)
def test_a_seated_bot_plays_as_it_would_with_the_true_state(server, game, options):
    table = server.table(game, ["bot:random", "open"], options, seed=1)
    done = run("seat mine:Sampler", invite(table), "--games", 1, "--seed", 7)
    assert done.status == 0, done.err
    shown = table.look()
    assert done.out.endswith(f"Game 1: {'won' if shown['returns'][1] else 'lost'}\n")
    assert shown["seats"][1] == {"name": "Sampler", "kind": "human", "program": True}
    assert "{1} is played by a program." in [line["text"] for line in shown["log"]]
    recorded = Recorded(read_record(table.get(None, "/record").content))
    bot = sys.modules["mine"].Sampler(recorded.game, seed_for(7, 1, 1))
    made = [(state, move) for state, seat, move in recorded.decisions() if seat == 1]
    assert [bot.choose(state, 1) for state, _ in made] == [move for _, move in made] != []


@pytest.mark.slow
def test_with_no_person_at_the_table_a_mission_is_played_to_its_end(server):
    table = server.table("time-stories", ["human"], {"max_runs": 1}, seed=1)
    assert run("seat normal", table.link(0), "--games", 1, "--seed", 1).status == 0
    steps = table.get(None, "/record", spoilers=True).json()["steps"]
    assert [step["command"] for step in steps if "command" in step] == ["delegate"]


def test_it_lets_a_person_go_first_reads_the_chat_and_stays_for_a_rematch(server):
    table = server.table("take-time", ["human", "open"], names=["Ada"], seed=1)
    with ThreadPoolExecutor() as pool, ExitStack() as ending:
        ending.callback(table.post, "host", "seats/1", to="open")  # so a failure cannot hang
        playing = pool.submit(run, "seat mine:Reader", invite(table), "--games", 2, "--name", "Bo")
        table.until(lambda now: "program" in now["seats"][1])
        for game in (1, 2):
            table.post(0, "chat", chat=f"Low {{cards}} first in game {game}")
            assert table.move(0, "look")["to_act"] == [1]
            table.until(lambda now: now["view"]["phase"] == "who-starts")
            table.move(0, "wait")
            table.until(lambda now: now["view"]["current"] == 0)
            table.post(0, "commands", command="concede")
            if game == 1:
                table.post(0, "next")
        done = playing.result(60)
    assert done.out.endswith("Game 2: lost\n")
    assert "You are Bo. In turn, the players are: Ada, Bo." in done.out
    assert "Ada: Low {cards} first in game 2" in done.out


@pytest.mark.slow
def test_it_agrees_to_an_undo_and_outlasts_a_restart_of_the_server(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("futory", ["human", "open"], seed=1)
        with seated("easy", invite(table)) as program:
            table.until(lambda now: now["prompt"], seat=0)
            server.restart(kill=True)
            turn = table.look()["view"]["turn"]
            table.move(0, "end")
            table.until(lambda now: now["prompt"] and now["view"]["turn"] > turn, seat=0)
            assert program.stderr.readline().startswith("Trying again until it works: no answer")
            assert program.stderr.readline() == "Connected again.\n"
            assert table.post(0, "undo").json()["undo_agreed"] == [0]
            table.until(lambda now: now["view"]["turn"] == turn)
            table.post("host", "seats/1", to="bot:easy")
            assert program.wait(60) == 2
            assert "its seat has been handed on" in program.stderr.read()


def test_a_bots_fault_is_explained_and_its_seat_can_be_taken_up_again(server):
    table = server.table("take-time", ["open", "bot:random"])
    failed = run("seat mine:Broken", invite(table))
    assert failed.status == 2
    assert "the bot mine:Broken raised KeyError: 'no plan'" in failed.err
    assert run("seat easy", failed.out.split()[-1], "--games", 1).status == 0
    assert "Every seat is taken" in run("seat easy", invite(table)).err


def test_only_a_declared_program_is_sent_a_sample_and_it_is_not_the_true_deal(server):
    def sample(seed):
        table = server.table("futory", ["human", "human"], seed=seed)
        (seat,) = table.look()["to_act"]
        for asker in (seat, "host", None):
            refused(table.get(asker, "/knowledge"), 403, "forbidden")
        for each in (0, 1):
            table.post(each, "program")
        refused(table.get(1 - seat, "/knowledge"), 409, "not_now")
        return samples.load(game, b64decode(table.get(seat, "/knowledge").json()["sample"])), seat

    game = chronotable.load("futory")
    (state, seat), true = sample(3), game.start(3)
    assert state.view(seat) == true.view(seat)
    assert state.secrets() == true.resample(seat, 0).secrets() != true.secrets()
    assert state.chance.words() != true.chance.words()


def test_a_missions_sample_holds_no_unseen_card_and_no_unsolved_answer():
    game, read_by_others = chronotable.load("time-stories", pack="frost-fair", max_runs=1), 0
    for state in positions(game, 3, 12):
        sent = samples.dump(state, 0)
        for number, page in enumerate(state.mission.pages):
            if page.kind == "card" and page.text:
                assert (page.text.encode() in sent) <= state.knows_of(0, number)
                read_by_others += state.seen[number] and not state.knows_of(0, number)
    assert read_by_others
    start = game.start(1)
    answers = [it for card in start.mission.cards if card.puzzle for it in card.puzzle.answers]
    whole, sent = pickle.dumps(start), samples.dump(start, 0)
    longest = max(answers, key=len).encode()
    assert (longest in whole, longest in sent) == (True, False)


@pytest.mark.parametrize("named", [os.getcwd, chronotable.load, samples.load, dict.fromkeys])
def test_a_position_from_a_server_can_name_nothing_but_the_rules_data(named):
    with pytest.raises(chronotable.BadRecord, match="no part of a position"):
        samples.load(chronotable.load("futory"), pickle.dumps(named))


def test_a_mistake_is_named_before_any_seat_is_taken(server):
    table = server.table("take-time", ["human", "open"])
    page = f"{server.url}/t/{table.id}"
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{unheard.getsockname()[1]}/t/abc#join=x"
        for bot, link, cause in [
            ("easy", "my table", "not a table's link"),
            ("easy", server.url, "not a table's link"),
            ("easy", page, "no invite and no seat"),
            ("easy", table.link("host"), "no invite and no seat"),
            ("easy", table.link(0, 0), "several seats"),
            ("easy", f"{page}#join=wrong", "not for this table"),
            ("easy", f"{page}#seat=wrong", "not for this table"),
            ("easy", f"{page}x#join=wrong", "no such table"),
            ("easy", nowhere, "no answer from"),
            ("eazy", invite(table), "did you mean 'easy'"),
            ("mine:Sampelr", invite(table), "did you mean 'Sampler'"),
        ]:
            done = run("seat", bot, link)
            assert (done.status, done.out) == (2, ""), link
            assert cause in done.err
    assert table.look()["seats"][1]["kind"] == "open"


def test_an_authors_pack_must_be_given_and_must_be_the_tables(server, tmp_path):
    run("new futory cards")
    files = {it.name: b64encode(it.read_bytes()).decode() for it in tmp_path.glob("cards/*.yaml")}
    pack = server.http.post("/api/workshop/packs", json={"files": files}).json()["hash"]
    link = invite(server.table("futory", ["open", "bot:random"], {"pack": pack, "max_turns": 2}))
    assert "give it with --pack" in run("seat easy", link).err
    assert "pack is not unity" in run("seat easy --pack unity", link).err
    done = run("seat easy --games 1 --pack cards", link)
    assert done.status == 0, done.err


def test_another_release_is_refused(server, monkeypatch):
    monkeypatch.setattr(chronotable, "__version__", "9.9")
    done = run("seat easy", invite(server.table("take-time", ["human", "open"])))
    assert "and this is 9.9" in done.err
