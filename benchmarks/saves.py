"""`unpack` and `pack` of two published mods, beside tabletop-tools."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import TTSBUILD, Bench, CommandFailed, require
from benchmarks.report import Goal, Row
from benchmarks.rivals import Absent, rival
from tts_builder.tts.save_file import read_save
from tts_builder.tts.save_objects import walk

_MODS = ("brass", "ark-nova")


def rows(bench: Bench) -> Iterator[Row]:
    for mod in _MODS:
        goals = [Goal(f"`{verb}` {mod}", "tabletop-tools", "speed", 1.5) for verb in ("unpack", "pack")]
        try:
            if bench.saves is None or not (save := bench.saves / f"{mod}.json").is_file():
                raise Absent(f"give --saves a folder that holds {mod}.json")
            yield from _compared(bench, save, *goals)
        except Absent as reason:
            yield from (goal.skipped(str(reason)) for goal in goals)


def _compared(bench: Bench, save: Path, unpacking: Goal, packing: Goal) -> list[Row]:
    tts = rival(bench, "tabletop-tools", "tts", program="tts")
    original, ours, theirs = read_save(save), bench.scratch / "ours", bench.scratch / "theirs"

    def our_unpack() -> float:
        return bench.seconds(TTSBUILD, "unpack", save, bench.folder(ours.name))

    def their_unpack() -> float:
        return bench.seconds(tts, "unpack", save, folder=bench.folder(theirs.name))

    def our_pack() -> float:
        packed = bench.folder("packed") / "save.json"
        seconds = bench.seconds(TTSBUILD, "pack", ours, packed)
        require(read_save(packed) == original, f"pack did not give {save.name} back")
        return seconds

    def their_pack() -> float:
        packed = bench.folder("packed") / "save.json"
        seconds = bench.seconds(tts, "repack", packed, folder=theirs)
        # It rewrites some values, so only the number of objects is compared.
        counts = {len(list(walk(each))) for each in (original, read_save(packed))}
        require(len(counts) == 1, f"tabletop-tools lost objects of {save.name}")
        return seconds

    try:
        their_unpack()
        their_pack()
    except CommandFailed as error:
        raise Absent(f"tabletop-tools does not finish ({str(error)[:120]})") from None
    return [
        unpacking.measured(*bench.medians(our_unpack, their_unpack, rounds=3)),
        packing.measured(*bench.medians(our_pack, their_pack, rounds=3)),
    ]
