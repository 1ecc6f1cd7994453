import os
import time
import tracemalloc

import pytest

import chronotable
from chronotable.lab.batch import Batch
from chronotable.lab.parallel import in_parallel
from chronotable.lab.tournament import Score, Standings

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def dawdle(chunk):
    time.sleep(0.11 * len(chunk))
    return os.getpid(), len(chunk)


def bulky(chunk):
    return bytes(100 * len(chunk))


def peak_bytes(act):
    tracemalloc.start()
    try:
        act()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("workers", [1, 2, 5])
@pytest.mark.parametrize("count", [0, 1, 3, 5000])
def test_every_number_comes_once_and_in_order(count, workers):
    assert [n for chunk in in_parallel(list, count, workers) for n in chunk] == list(range(count))


def test_slow_work_is_shared_out_in_small_chunks_so_that_progress_shows():
    chunks = in_parallel(dawdle, 10**9, 2)
    workers, sizes = zip(*(next(chunks) for _ in range(20)), strict=True)
    chunks.close()
    assert len(set(workers) - {os.getpid()}) == 2
    assert set(sizes) == {1}


def test_few_results_are_held_at_once():
    def drain():
        assert sum(map(len, in_parallel(bulky, 1_000_000, 2))) == 100_000_000

    assert peak_bytes(drain) < 10_000_000


def test_a_batch_keeps_no_game():
    batch = Batch(chronotable.load("futory", max_turns=1), ["random"], 1)
    small, large = (peak_bytes(lambda n=n: sum(1 for _ in batch.run(n, 1))) for n in (20, 200))
    assert large < 2 * small


def test_standings_count_every_deal_in_flat_memory():
    def standings(deals):
        found = Standings([(0, 1)], is_cooperative=False)
        for _ in range(deals):
            found.add([Score(1, 0, 1)])
        assert found.scores() == [Score(deals, 0, deals)]

    assert peak_bytes(lambda: standings(4000)) < 1.5 * peak_bytes(lambda: standings(400))


def test_a_batch_never_imports_a_bots_name():
    batch = Batch(chronotable.load("futory"), ["chronotable.kernel.bot:RandomBot"], 1)
    with pytest.raises(chronotable.BadOption, match="no futory bot"):
        next(batch.run(1))
