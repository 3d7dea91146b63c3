"""Running jobs on every core, with results that do not depend on how many there are."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from itertools import islice
from typing import Any, TypeVar

from rules_ref.rng import MAX_SEED, Rng

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows allows no more
_JOBS_AHEAD = 4

_worker: Callable[[Any], Any] | None = None


def cores() -> int:
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return os.cpu_count() or 1


def job_seed(seed: int, number: int) -> int:
    """The seed of one job of a run. Runs with neighbouring seeds start far apart."""
    return (Rng(seed).next() + number) % MAX_SEED


def results_in_order(
    make_worker: Callable[[], Callable[[Job], Result]], jobs: Iterable[Job], processes: int
) -> Generator[Result, None, None]:
    """Each process calls `make_worker`, which must be picklable, once. Close the generator to stop early."""
    if processes <= 1:
        yield from map(make_worker(), jobs)
        return
    processes, waiting = min(processes, _MOST_WORKERS), iter(jobs)
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"))
    try:
        running: deque[Future[Result]] = deque()
        while True:
            for job in islice(waiting, processes * _JOBS_AHEAD - len(running)):
                running.append(pool.submit(_work, make_worker, job))
            if not running:
                return
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def results_as_finished(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int
) -> Generator[tuple[Job, Result], None, None]:
    """For a few uneven jobs. Workers start in the system's usual way, which may spare them the imports."""
    pool = ProcessPoolExecutor(min(processes, _MOST_WORKERS))
    try:
        futures = {pool.submit(work, job): job for job in jobs}
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _work(make_worker: Callable[[], Callable[[Any], Any]], job: Any) -> Any:
    global _worker
    _worker = _worker or make_worker()
    return _worker(job)
