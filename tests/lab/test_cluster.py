"""Batches on a real scheduler with two workers. The tests share it, and run in this order."""

import socket

import pytest

import chronotable
from chronotable.lab import cluster as dask_pool
from chronotable.lab.batch import Batch
from chronotable.lab.errors import WorkLost
from tests.lab.clusters import DaskCluster
from tests.lab.commands import among_bots, run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cluster")]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with DaskCluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(autouse=True)
def _among_bots(tmp_path, monkeypatch):
    among_bots(tmp_path, monkeypatch)


def until_lost(batch, games, address, mishap):
    """Runs a batch, with a mishap once it is under way. Gives the last tally, and any loss."""
    try:
        for tally in batch.run(games, cluster=address):
            if tally.games and mishap:
                mishap()
                mishap = None
    except WorkLost as loss:
        return tally, str(loss)
    return tally, None


@pytest.mark.parametrize(
    "line",
    [
        "simulate futory --bots easy,random --games 12",
        "simulate take-time --bots easy,mine:First --games 20 --move-seconds 0",
        "simulate take-time --bots mine:Crashes --games 20",
        "tournament take-time --bots random,easy,mine:First --games 8 --move-seconds 0",
    ],
)
def test_a_cluster_gives_what_one_process_gives(cluster, tmp_path, line):
    line += " --seed 4 --json --records"
    alone, shared = run(line, "a", "--workers", 1), run(line, "b", "--cluster", cluster.address)
    assert (shared.status, shared.report) == (alone.status, alone.report)
    assert (tmp_path / "b").read_bytes() == (tmp_path / "a").read_bytes()


def test_a_cluster_balances_a_pack_as_one_process_does(cluster, tmp_path):
    run("new futory cards")
    line = "balance cards --games 8 --bot easy --json --out report.html"
    alone, page = run(line, "--workers", 1), (tmp_path / "report.html").read_text()
    assert alone.status == 0, alone.err
    assert run(line, "--cluster", cluster.address).report == alone.report
    assert (tmp_path / "report.html").read_text() == page


def test_workers_run_a_bot_as_it_is_now_and_not_as_it_was(cluster, tmp_path):
    source = tmp_path / "mine.py"
    source.write_text(source.read_text().replace('print("thinking aloud")', "1 / 0"))
    line = "simulate take-time --bots mine:First --games 2 --move-seconds 0 --cluster"
    done = run(line, cluster.address)
    assert "ZeroDivisionError" in done.err


def test_a_worker_with_another_chronotable_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(dask_pool, "version", lambda _: "0.0.1")
    done = run("simulate take-time --games 2 --cluster", cluster.address)
    assert done.status == 2
    assert "every worker need Chronotable 0.0.1" in done.err


def test_a_worker_that_dies_part_way_changes_nothing(cluster):
    batch = Batch(chronotable.load("take-time"), ["random"], 1)
    assert until_lost(batch, 120, cluster.address, cluster.workers[0].kill) == (
        batch.tally(range(120)),
        None,
    )
    assert cluster.workers[0].poll() is not None


def test_a_batch_keeps_what_it_had_when_the_last_worker_dies(cluster, monkeypatch):
    monkeypatch.setattr(dask_pool, "WAIT_FOR_WORKERS_SECONDS", 1.5)
    batch = Batch(chronotable.load("take-time"), ["random"], 1)
    tally, loss = until_lost(batch, 10**6, cluster.address, cluster.kill_workers)
    assert "has had no worker" in loss
    assert tally == batch.tally(range(tally.games))


def test_a_batch_keeps_what_it_had_when_the_scheduler_dies(cluster, monkeypatch):
    monkeypatch.setattr(dask_pool, "CONNECT_SECONDS", 2)
    cluster.add_workers(1)
    batch = Batch(chronotable.load("take-time"), ["random"], 1)
    tally, loss = until_lost(batch, 10**6, cluster.address, cluster.scheduler.kill)
    assert "stopped answering" in loss
    assert tally == batch.tally(range(tally.games))


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "pigeon://127.0.0.1:{}", " "])
def test_an_address_with_no_scheduler_is_named(monkeypatch, address):
    monkeypatch.setattr(dask_pool, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        done = run("simulate futory --cluster", address.format(unheard.getsockname()[1]))
    assert (done.status, done.out) == (2, "")
    assert "no Dask scheduler answers at" in done.err or "this one is empty" in done.err
