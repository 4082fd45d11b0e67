"""Turns what the taps saw into figures."""

from __future__ import annotations

import bisect
import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

from frames import Address, Frame
from tap import Sighting

# Requests for streams and for the version are meant to go up every path.
PER_PORT_COMMANDS = frozenset({511, 512, 520})
# MAVProxy keeps sending this by itself, so one may be under way when the count is taken.
MAV_CMD_GET_HOME_POSITION = 410
UNCOUNTED_COMMANDS = PER_PORT_COMMANDS | {MAV_CMD_GET_HOME_POSITION}


def count_commands(sightings: Iterable[Sighting]) -> Counter[tuple[Address, bytes]]:
    """Count by sender and content, which stay the same when a link signs the frame."""
    frames = (each.frame for each in sightings)
    return Counter(
        (frame.source, frame.payload.rstrip(b"\0"))
        for frame in frames
        if frame.fields("<28xH")[0] not in UNCOUNTED_COMMANDS
    )


def longest_gap(times: Sequence[float], start: float, end: float) -> float:
    return max(later - earlier for earlier, later in itertools.pairwise([start, *times, end]))


def longest_wait(
    offered: Iterable[tuple[float, int]], shown: Sequence[tuple[float, int]], end: float
) -> float:
    """Return the longest time from a position's reaching the router to the next one's leaving it.

    Each is a time and the aircraft's uptime in ms. One that the station has had, from the other
    port, makes it wait for nothing.
    """
    same_moment_ms = 100
    times = [time for time, _ in shown]
    longest = 0.0
    for time, uptime in offered:
        index = bisect.bisect_left(times, time)
        if index == 0 or not -same_moment_ms < shown[index - 1][1] - uptime < 15_000:
            longest = max(longest, (times[index] if index < len(times) else end) - time)
    return longest


def loss_percent(received: int, lost: int) -> float:
    return 100 * lost / (received + lost) if received else 100.0


def sequence_loss_percent(frames: Sequence[Frame]) -> float:
    """Count the gaps in one source's sequence numbers as loss, as stations do."""
    pairs = itertools.pairwise(frame.sequence for frame in frames)
    return loss_percent(len(frames), sum((later - earlier - 1) % 256 for earlier, later in pairs))
