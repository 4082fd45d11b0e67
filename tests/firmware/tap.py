"""Remembers what passed one point of a link, and when."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass

from frames import Frame, Message

# The rest of the telemetry is left out, so that a long trial stays small.
KEPT = frozenset(Message)


@dataclass(frozen=True, slots=True)
class Sighting:
    time: float
    frame: Frame


class Tap:
    def __init__(self) -> None:
        self._sightings: dict[int, list[Sighting]] = {message: [] for message in KEPT}
        self.counts: Counter[int] = Counter()  # Of all messages, kept or not.

    def add(self, frame: Frame, at: float | None = None) -> None:
        self.counts[frame.message] += 1
        if frame.message in KEPT:
            self._sightings[frame.message].append(Sighting(at or time.monotonic(), frame))

    def seen(self, message: Message, since: float = 0, system: int | None = None) -> list[Sighting]:
        return [
            each
            for each in self._sightings[message]
            if each.time >= since and system in (None, each.frame.source[0])
        ]

    def last(self, message: Message, system: int) -> Frame | None:
        frames = (each.frame for each in reversed(self._sightings[message]))
        return next((frame for frame in frames if frame.source[0] == system), None)
