"""The order in which calls get workers."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from chronotable.workers.queue import Claim, Queue, Work


def admitted(queue):
    return [ticket.holder for ticket in iter(queue.admit, None)]


def test_a_move_starts_at_once_whatever_other_work_its_client_has_queued():
    queue = Queue(2)
    for work in (Work.UNATTENDED, Work.STUDY, Work.QUESTION):
        for _ in range(20):
            queue.join(Claim(work, "ada"), work)
    assert admitted(queue) == [Work.QUESTION] * 2 + [Work.STUDY] * 2
    queue.join(Claim(Work.MOVE, "ada"), "move")
    assert admitted(queue) == ["move"]


def test_a_newcomer_has_the_spare_place_while_one_client_holds_the_others():
    queue = Queue(2)
    for _ in range(20):
        queue.join(Claim(Work.MOVE, "ada"), "ada")
    assert admitted(queue) == ["ada", "ada"]
    queue.join(Claim(Work.MOVE, "bo"), "bo")
    assert admitted(queue) == ["bo"]


def test_clients_get_like_time_however_many_calls_they_have_and_however_dear():
    queue, running, used, now = Queue(1), [], Counter(), 0.0
    for client, calls, seconds in [("a", 200, 1.0), ("b", 5, 0.1), ("c", 2, 0.3), ("d", 50, 0.02)]:
        for _ in range(calls):
            queue.join(Claim(Work.MOVE, client, seconds), None)
    while now < 100:
        running += [(now + each.claim.seconds, each) for each in iter(queue.admit, None)]
        running.sort()
        now, ticket = running.pop(0)
        used[ticket.claim.client] += ticket.claim.seconds
        queue.join(ticket.claim, None)
        queue.finish(ticket.claim, ticket.claim.seconds)
    assert max(used.values()) < 1.1 * min(used[client] for client in "abcd")


def test_a_cheap_call_overtakes_a_crowd_of_dear_ones_which_are_all_served_even_so():
    queue, cheap, dear = Queue(1), Claim(seconds=0.0005), Claim(seconds=0.005)
    for number in range(100):
        queue.join(dear, number)
    for _ in range(10):
        queue.join(cheap, "cheap")
    order = []
    while len(order) < 8_000:
        ticket = queue.admit()
        order.append(ticket.holder)
        queue.join(ticket.claim, ticket.holder)
        queue.finish(ticket.claim, ticket.claim.seconds)
    served = Counter(order[4_000:])
    assert served["cheap"] / 10 > 10 * served[0]
    assert set(served) == {*range(100), "cheap"}


def test_one_slow_call_does_not_make_a_cheap_bot_dear():
    queue, cheap = Queue(1), Claim(seconds=0.001)
    queue.join(Claim(), "running")
    running = queue.admit()
    cheap.took(2)
    queue.join(Claim(seconds=0.05), "dear")
    queue.join(cheap, "cheap")
    queue.finish(running.claim, 2)
    assert admitted(queue) == ["cheap"]


claims = st.builds(Claim, st.sampled_from(Work), st.sampled_from("abcde"), st.floats(0, 5))


@given(st.integers(1, 3), st.lists(claims | st.sampled_from(["finish", "withdraw"]), max_size=60))
def test_processes_are_bounded_and_every_call_that_stays_is_served(places, events):
    queue, waiting, running = Queue(places), [], []
    for event in [*events, *["finish"] * len(events)]:
        if isinstance(event, Claim):
            waiting.append(queue.join(event, None))
        elif event == "finish" and running:
            queue.finish(running.pop(0).claim, 1)
        elif event == "withdraw" and waiting:
            queue.withdraw(waiting.pop())
        for ticket in iter(queue.admit, None):
            waiting.remove(ticket)
            running.append(ticket)
        assert len(running) <= 3 * places + 1
        assert queue.waiting == len(waiting)
    assert waiting == running == []
