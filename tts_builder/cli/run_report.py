"""What `run` prints: chat as it comes, and each error and notice once."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tts_builder.cli import printing
from tts_builder.emulator.faults import NOTICE_LABELS, Fault, Notice, describe
from tts_builder.emulator.state.room import Message

_MOST_AT_ONE_PLACE = 5
_MOST_SWALLOWED, _MOST_OF_A_KIND = 20, 5


@dataclass
class _Repeats:
    first: Fault
    count: int = 0
    objects: set[str] = field(default_factory=set)
    has_other_messages: bool = False

    def print(self) -> None:
        line, *calls = describe(self.first, self.count, len(self.objects) - 1)
        printing.error("\n".join([line + ", not all in the same words" * self.has_other_messages, *calls]))


class Transcript:
    """An error's count is known only at the end, so whatever follows the first error waits for `finish`."""

    def __init__(self) -> None:
        self.errors = 0
        self._held: list[_Repeats | str] = []
        self._repeats: dict[tuple[str, str, str], _Repeats] = {}
        self._last_at: dict[tuple[str, str], _Repeats] = {}
        self._kinds_at: Counter[tuple[str, str]] = Counter()

    def hear(self, output: object) -> None:
        if isinstance(output, Fault):
            self.errors += 1
            repeats = self._repeats_of(output)
            repeats.count += 1
            repeats.objects.add(output.object)
        elif isinstance(output, Message):
            audience = "log" if output.kind == "log" else f"to {output.to}"
            is_plain = output.kind != "log" and output.to in (None, "Host")
            text = output.text if is_plain else f"({audience}) {output.text}"
            (self._held.append if self._held else printing.line)(text)

    def _repeats_of(self, fault: Fault) -> _Repeats:
        place = fault.where, fault.handler
        if (key := (*place, fault.message)) in self._repeats:
            return self._repeats[key]
        if self._kinds_at[place] == _MOST_AT_ONE_PLACE:  # as when the message holds a counter
            self._last_at[place].has_other_messages = True
        else:
            self._kinds_at[place] += 1
            self._last_at[place] = self._repeats[key] = _Repeats(fault)
            self._held.append(self._repeats[key])
        return self._last_at[place]

    def finish(self) -> None:
        for each in self._held:
            if isinstance(each, str):
                printing.line(each)
            else:
                each.print()


def print_errors(faults: list[Fault]) -> None:
    transcript = Transcript()
    for fault in faults:
        transcript.hear(fault)
    transcript.finish()


def print_notices(notices: list[Notice]) -> None:
    """A swallowed error comes first, with its traceback: it is the likeliest to matter."""
    for kind, label in NOTICE_LABELS.items():
        alike = [notice for notice in notices if notice.kind == kind]
        most, lines = (_MOST_SWALLOWED, None) if kind == "swallowed" else (_MOST_OF_A_KIND, 1)
        for notice in alike[:most]:
            printing.line(f"notice ({label}): " + "\n".join(describe(notice, notice.count)[:lines]), err=True)
        if len(alike) > most:
            printing.line(f"... and {len(alike) - most:,} more of this kind, which --json lists.", err=True)


def as_json(event: Fault | Notice) -> dict[str, Any]:
    return {"where": event.where, "message": event.message} | vars(event)
