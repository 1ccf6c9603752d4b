import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from blockjudge.records import Annotator, Answer, Comparison, Failure, Score, StoreAddress
from blockjudge.store import Batch, Check, Consent, Response, Run, Spent, database, open_store, schema
from blockjudge.store.location import CommitWatcher
from tests.store.kit import CALL, JUDGE, ONE, PAIR, alone


@pytest.fixture
def address(tmp_path, store_url):
    return StoreAddress(tmp_path / "a study? 100%" / "store.db", store_url)


@pytest.fixture
def store(address):
    with open_store(address) as store:
        store.enrol(JUDGE)
        yield store


def test_the_migrations_make_the_tables_that_the_code_uses(address):
    with open_store(address):
        pass
    with alone(address) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert ScriptDirectory(Path(database.__file__).with_name("migrations")).get_current_head() == database.REVISION


def test_an_answer_is_there_for_another_reader_at_once(store, address):
    store.add(JUDGE, ONE, Answer((Score("quality", 7.5, "'); DROP TABLE scores; --"),)))
    store.add(JUDGE, PAIR, Answer(comparisons=(Comparison("overall", 0.5, both_bad=True),)))
    with open_store(address) as other:
        assert other.answered(JUDGE) == {ONE, PAIR}
        assert other.scores([JUDGE])[["value", "reason"]].values.tolist() == [[7.5, "'); DROP TABLE scores; --"]]
        assert other.comparisons([JUDGE])[["build_b", "repeat", "both_bad"]].values.tolist() == [["b", 1, True]]


def test_the_first_answer_stands(store):
    for value in (3, 9):
        store.add(JUDGE, ONE, Answer((Score("quality", value),)))
    assert store.scores([JUDGE]).value.tolist() == [3]


def test_another_method_has_answers_of_its_own(store):
    store.add(JUDGE, ONE, Answer((Score("quality", 3),)))
    other = replace(JUDGE, method="reworded")
    assert store.answered(other) == set()
    assert store.scores([other]).empty


def test_a_failure_is_no_answer_and_is_listed_until_there_is_one(store):
    store.add_failure(JUDGE, ONE, Failure("refused"))
    store.add_failure(JUDGE, ONE, Failure("cut off"))
    assert (store.answered(JUDGE), store.failures(JUDGE)) == (set(), {ONE: "cut off"})
    store.add(JUDGE, ONE, Answer((Score("quality", 3),)))
    assert store.failures(JUDGE) == {}


def test_the_total_counts_failures_that_were_paid_for_and_each_call_once(store):
    assert store.spent([JUDGE]) == Spent(0, 0, 0, None, ())
    store.calls.add(CALL)
    store.calls.add(replace(CALL, reply=None, problem="outage"))
    for _ in range(2):
        store.calls.add(replace(CALL, problem="cut off", version="model-2", batch_call="batch-0"))
    assert store.spent([JUDGE]) == Spent(2, 200, 20, 0.5, ("model-1", "model-2"))


def test_runs_come_back_latest_first(store):
    panel = Run((JUDGE, Annotator("other", "other-method")), repeats=2)
    store.add_run(Run((JUDGE,)))
    store.add_run(panel)
    assert store.runs() == [panel, Run((JUDGE,))]


def test_a_batch_is_kept_until_it_is_forgotten(store):
    batch = Batch("ours", "owner", ("first", "second"), 1.5)
    store.keep_batch(batch)
    store.keep_batch(replace(batch, remote_id="theirs"))
    assert store.batches("owner") == [replace(batch, remote_id="theirs")]
    assert store.batches("another") == []
    store.forget_batch("ours")
    assert store.batches("owner") == []


def test_any_text_of_a_model_and_any_number_is_kept(store):
    text, kept = "nul\0 half\ud83d 房子 🏠 \\u0000 %s", "nul\ufffd half\ufffd 房子 🏠 \\u0000 %s"
    call = replace(CALL, key=text * 500, reply=text * 50_000, version=text, input_tokens=2**40, output_tokens=2**31)
    store.calls.add(replace(call, cost=0.1, picture=b"\0\xff"))
    store.calls.add(replace(call, cost=0.2))
    assert [one.picture for one in store.calls.replies(JUDGE.method, call.key)] == [None, b"\0\xff"]
    store.add(JUDGE, ONE, Answer((Score("a", 0.1 + 0.2, text), Score("b", 5e-324))))
    store.add_failure(JUDGE, PAIR, Failure(text))
    store.keep_batch(batch := Batch("ours", "owner", (text,), 1 / 3))
    store.add_run(run := Run((JUDGE,), max_pairs=10**12))
    assert store.scores([JUDGE])[["value", "reason"]].values.tolist() == [[0.1 + 0.2, kept], [5e-324, ""]]
    assert (store.failures(JUDGE), store.batches("owner"), store.runs()) == ({PAIR: kept}, [batch], [run])
    spent = store.spent([JUDGE])
    assert spent == Spent(2, 2**41, 2**32, 0.3, (kept,)) and type(spent.input_tokens) is int


def test_raters_with_odd_or_long_ids_stay_apart_and_are_known_again(store):
    long = "".join(map(chr, range(0x20000, 0x21000)))
    ids = ["a", "A", "a ", "a\0", "a\ud800", "a\ufffd", long, long + "b"]
    responses = [Response(name, "task", ("a",), Answer((Score("quality", 3),))) for name in ids]
    first, again = (store.raters.add_all("import", responses) for _ in range(2))
    assert (first.raters, first.new, again.raters, again.known) == (8, 8, 0, 8)


def test_rows_come_in_one_order_whatever_the_language_of_the_server(store):
    names = ["b", "é", "_x", "B", "a"]
    answer = Answer(tuple(Score(name, 1) for name in names))
    store.add(JUDGE, ONE, answer)
    checks = [Check("one", place, "holes", True) for place in (2, 1)]
    store.raters.add_all("import", [Response("one", "task", ("a",), answer)], checks)
    assert store.scores([JUDGE])["criterion"].tolist() == store.raters.scores()["criterion"].tolist() == sorted(names)
    assert store.raters.checks()["place"].tolist() == [1, 2]


def test_only_one_run_asks_a_judge_at_a_time(store, address, caplog):
    entered = threading.Event()

    def ask_too():
        with open_store(address) as other, other.asking([JUDGE]):
            entered.set()
            return other.answered(JUDGE)

    with ThreadPoolExecutor() as pool, store.asking([JUDGE]):
        second = pool.submit(ask_too)
        while "Waiting to reuse" not in caplog.text:
            assert not entered.wait(0.02) and not second.done()
        with open_store(address) as other, other.asking([Annotator("other", "other-method")]):
            store.add(JUDGE, ONE, Answer((Score("quality", 3),)))
    assert second.result() == {ONE}


def test_the_cap_on_raters_holds_when_all_arrive_at_once_at_a_new_store(address):
    together = threading.Barrier(8, timeout=90)

    def join(number):
        with open_store(address) as store:
            together.wait()
            store.assignments.join(f"link-{number}", f"id-{number % 4}", Consent("1", "I agree"), most=3)
            together.wait()
            return [rater.outside_id for rater in store.raters.all()]

    with ThreadPoolExecutor(8) as pool:
        assert {(len(ids), len(set(ids))) for ids in pool.map(join, range(8))} == {(3, 3)}


def test_a_watch_notices_each_change_and_no_reading(store, address):
    watch = CommitWatcher()
    response = Response("one", "task", ("a",), Answer((Score("quality", 3),)))
    for change in (
        lambda: store.add(JUDGE, ONE, response.answer),
        lambda: store.raters.add_all("import", [response]),
        lambda: store.raters.exclude(store.raters.all()[0].name, "careless"),
    ):
        before = watch.version(address)
        with open_store(address) as reader:
            reader.scores([JUDGE])
        assert watch.version(address) == before
        change()
        assert watch.version(address) != before
    watch.close()
