"""Running a build's jobs: from the cache where it can, otherwise on every core."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import reads
from tts_builder.base.progress import Progress
from tts_builder.make.assets.jobs import Job
from tts_builder.make.cache.assets import JobResult, job_keys, keep, kept
from tts_builder.make.cache.store import Cache
from tts_builder.make.cache.string_reads import keys_read
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.project.games import Game

# Below this many pixels, starting workers costs more than it saves.
_WORTH_WORKERS = 3_000_000
_MOST_WORKERS = 8

# A painter may read a file once and use it for many faces, so the files add up from job to job.
_opened: dict[Game, set[Path]] = defaultdict(set)


def make_all(
    jobs: Sequence[Job],
    game: Game,
    loaded: LoadedDefinition,
    cache: Cache,
    progress: Progress,
    meanwhile: Callable[[], object],
) -> dict[Job, bytes]:
    """Each job's bytes. Raises UserError with every face and mesh that could not be made.

    If there are workers, `meanwhile` is called while they start.
    """
    keys = job_keys(jobs, game, loaded)
    by_key = {key: job for job, key in reversed(keys.items())}
    data = kept(by_key, game, loaded, cache)
    missing = sorted((job for key, job in by_key.items() if key not in data), key=lambda job: -job.effort)
    if not missing:
        return {job: data[key] for job, key in keys.items()}
    made: dict[Job, JobResult] = {}
    failures: dict[Job, tuple[Problem, ...]] = {}
    try:
        with reads.unnoted():  # `job_keys` and `keep` read all that a job depends on, wherever it ran
            for done, (job, result) in enumerate(_run(missing, game, meanwhile), start=1):
                if isinstance(result, UserError):
                    failures[job] = result.problems
                else:
                    made[job], data[keys[job]] = result, result.data
                progress(done, len(missing))
    finally:
        # What was drawn while its sources were being edited may belong to either version.
        now = job_keys(list(made), game, loaded)
        keep({key: made[job] for job, key in now.items() if key == keys[job]}, game, loaded, cache)
    if failures:
        raise UserError(*dict.fromkeys(problem for job in jobs for problem in failures.get(job, ())))
    return {job: data[key] for job, key in keys.items()}


def _run(
    jobs: Sequence[Job], game: Game, meanwhile: Callable[[], object]
) -> Iterator[tuple[Job, JobResult | UserError]]:
    if sum(job.effort for job in jobs[1:]) < _WORTH_WORKERS:
        return ((job, _attempt(job, game)) for job in jobs)
    return _run_on_workers(jobs, game, meanwhile)


def _run_on_workers(
    jobs: Sequence[Job], game: Game, meanwhile: Callable[[], object]
) -> Iterator[tuple[Job, JobResult | UserError]]:
    from tts_builder.base.workers import cores, results_as_finished  # here, as most builds draw little

    return results_as_finished(
        partial(_attempt, game=game), jobs, min(len(jobs), cores(), _MOST_WORKERS), meanwhile
    )


def _attempt(job: Job, game: Game) -> JobResult | UserError:
    try:
        if not job.runs_art_code:
            return JobResult(job.make(game), frozenset(), frozenset())
        with reads.noting(_opened[game].add):
            data = job.make(game)
        return JobResult(data, frozenset(_opened[game]), frozenset(keys_read))
    except UserError as error:
        return error
