"""Running a build's jobs: from the cache where it can, otherwise on every core."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.metadata import version

from tts_builder import resources
from tts_builder.build.cache import Cache, digest, digest_of_files, files_in
from tts_builder.build.jobs import Job
from tts_builder.catalog import Game
from tts_builder.definition.reading import Reading
from tts_builder.errors import Problem, UserError
from tts_builder.parallel import cores

Progress = Callable[[int, int], None]

_DRAWING_CODE = (
    "build/face.py",
    "build/jobs.py",
    "build/painting.py",
    "definition/geometry.py",
    "definition/strings.py",
)
_LIBRARIES = ("pillow", "fonttools", "pylopdf-fonts-zh-tw")
# Below this many pixels, starting workers costs more than it saves.
_WORTH_WORKERS = 3_000_000


def make_all(
    jobs: Sequence[Job], game: Game, reading: Reading, cache: Cache, progress: Progress
) -> dict[Job, bytes]:
    """Each job's bytes. Raises UserError with every face and mesh that could not be made."""
    keys = _keys(jobs, game, reading)
    by_key = {key: job for job, key in reversed(keys.items())}
    made = {key: data for key in by_key if (data := cache.get(key)) is not None}
    missing = sorted((job for key, job in by_key.items() if key not in made), key=lambda job: -job.effort)
    failures: dict[Job, tuple[Problem, ...]] = {}
    for done, (job, result) in enumerate(_run(missing, game), start=1):
        if isinstance(result, UserError):
            failures[job] = result.problems
        else:
            made[keys[job]] = result
            cache.put(keys[job], result)
        progress(done, len(missing))
    if failures:
        raise UserError(*dict.fromkeys(problem for job in jobs for problem in failures.get(job, ())))
    return {job: made[key] for job, key in keys.items()}


def _keys(jobs: Sequence[Job], game: Game, reading: Reading) -> dict[Job, str]:
    code = [*files_in(resources.PACKAGE / "drawing"), *(resources.PACKAGE / name for name in _DRAWING_CODE)]
    tools = digest(digest_of_files(code), *map(version, _LIBRARIES))
    art = digest(
        digest_of_files(files_in(game.art_folder, game.rules_folder)), reading.rule_data, reading.catalogue
    )
    return {
        job: digest(
            tools, job.runs_art_code and art, job.inputs(), digest_of_files(dict.fromkeys(job.files(game)))
        )
        for job in jobs
    }


def _run(jobs: Sequence[Job], game: Game) -> Iterator[tuple[Job, bytes | UserError]]:
    workers = min(len(jobs), cores(), 8)
    if workers < 2 or sum(job.effort for job in jobs[1:]) < _WORTH_WORKERS:
        yield from ((job, _attempt(job, game)) for job in jobs)
        return
    pool = ProcessPoolExecutor(workers)
    try:
        futures = {pool.submit(_attempt, job, game): job for job in jobs}
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _attempt(job: Job, game: Game) -> bytes | UserError:
    try:
        return job.make(game)
    except UserError as error:
        return error
