"""A program that plays 200 careless or faulty guests of the soak's router, on loopback."""

from __future__ import annotations

import contextlib
import itertools
import random
import socket
import struct
import time
from dataclasses import dataclass

from frames import Address, encode_any
from sockets import LOOPBACK, READ_BYTES

PORTS = {"query": 14700, "observe": 14701}  # Each for both TCP and UDP.
PILOT, AUTOPILOT = (255, 190), (1, 1)
TICK_SECONDS = 0.05
TICKS_BETWEEN_READS = 10


@dataclass(frozen=True)
class Saying:
    message: int
    crc_extra: int
    payload: bytes

    def by(self, source: Address = PILOT, sequence: int = 0) -> bytes:
        return encode_any(self.message, self.crc_extra, source, sequence, self.payload)


def command(number: int, first: float, mark: float) -> Saying:
    return Saying(76, 152, struct.pack("<7fH3B", first, 0, 0, 0, 0, 0, mark, number, 1, 1, 1))


def file_request(sequence: int, operation: int, size: int, data: bytes = b"") -> Saying:
    header = struct.pack("<3BH6BI", 0, 1, 1, sequence, 0, operation, size, 0, 0, 0, 0)
    return Saying(110, 84, header + data)


POLL = command(512, 148, mark=1)
READS = (
    POLL,
    Saying(20, 214, struct.pack("<h2B", 7, 1, 1)),  # One parameter.
    Saying(43, 132, bytes([1, 1])),  # The mission.
    Saying(117, 128, struct.pack("<2H2B", 0, 0xFFFF, 1, 1)),  # The list of logs.
)
OPEN_AND_READ = (file_request(0, 4, 9, b"large.bin"), file_request(1, 15, 239))

# Nobody else sends these payloads, so one that turns up anywhere came from a guest.
HEARTBEAT = Saying(0, 50, struct.pack("<I5B", 0x0BADBEEF, 6, 8, 0, 4, 3))
AS_THE_AIRCRAFT = (
    Saying(0, 50, struct.pack("<I5B", 0x0BADBEEF, 2, 3, 0, 4, 3)),
    Saying(33, 104, struct.pack("<I4i3hH", 1, 2, 3, 4, 5, 6, 7, 8, 999)),  # A position.
    Saying(253, 83, b"\2A guest says so"),
    command(512, 148, mark=2),
)
ORDERS = (
    command(400, 0, mark=3),  # Disarm.
    Saying(23, 168, struct.pack("<f2B16sB", 1, 1, 1, b"RTL_ALT", 9)),
    Saying(70, 124, struct.pack("<8H2B", *[1001] * 8, 1, 1)),  # Sticks.
)
OBSERVERS_POLL = command(512, 148, mark=4)
REFUSED = (HEARTBEAT, *AS_THE_AIRCRAFT, *ORDERS, OBSERVERS_POLL)


@dataclass(frozen=True)
class Habit:
    """Every so many ticks, a guest sends the next of its pieces."""

    guests: int
    pieces: list[bytes]
    every: int
    reads: bool = True
    redials: bool = False


def habits(access: str) -> list[Habit]:
    """Return those of 50 guests."""
    poll = POLL if access == "query" else OBSERVERS_POLL
    reads = [each.by() for each in READS] if access == "query" else [poll.by()]
    opens = b"".join(each.by() for each in OPEN_AND_READ)
    chance = random.Random(access)
    addresses = itertools.product(range(2, 66), range(1, 65))
    claims = [HEARTBEAT.by(address) for address in addresses]
    return [
        Habit(2, [b"".join(poll.by(sequence=n) for n in range(15))], every=1),
        Habit(8, reads, every=10),
        Habit(5, [b"".join(each.by(AUTOPILOT) for each in AS_THE_AIRCRAFT)], every=10),
        Habit(5, [b"".join(each.by() for each in ORDERS)], every=10),
        Habit(5, [b"".join(claims[n : n + 32]) for n in range(0, len(claims), 32)], every=20),
        Habit(5, [chance.randbytes(500) for _ in range(50)], every=10),
        Habit(10, [HEARTBEAT.by()], every=20, reads=False),
        Habit(5, [HEARTBEAT.by() + opens + poll.by()[:20]], every=200, redials=True),
        Habit(5, [HEARTBEAT.by()] * 14 + [opens], every=20),
    ]


class Guest:
    def __init__(self, kind: socket.SocketKind, port: int, habit: Habit, phase: int) -> None:
        self._kind, self._port, self._habit, self._phase = kind, port, habit, phase
        self._socket = self._dial()

    def tick(self, number: int) -> None:
        habit = self._habit
        turn, rest = divmod(number + self._phase, habit.every)
        try:
            if habit.reads and (number + self._phase) % TICKS_BETWEEN_READS == 0:
                with contextlib.suppress(BlockingIOError):
                    while self._socket.recv(READ_BYTES):
                        pass
            if rest == 0:
                if habit.redials:
                    self._redial()
                self._socket.send(habit.pieces[turn % len(habit.pieces)])
        except BlockingIOError:
            pass
        except ConnectionError:
            self._redial()

    def _redial(self) -> None:
        self._socket.close()
        self._socket = self._dial()

    def _dial(self) -> socket.socket:
        line = socket.socket(type=self._kind | socket.SOCK_NONBLOCK)
        if not self._habit.reads:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect_ex((LOOPBACK, self._port))
        return line


def main() -> None:
    chance = random.Random(0)
    guests = [
        Guest(kind, port, habit, chance.randrange(1000))
        for access, port in PORTS.items()
        for habit in habits(access)
        for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM)
        for _ in range(habit.guests)
    ]
    print(f"{len(guests)} guests")
    due = time.monotonic()
    for number in itertools.count():
        for guest in guests:
            guest.tick(number)
        due = max(due + TICK_SECONDS, time.monotonic())
        time.sleep(max(0, due - time.monotonic()))


if __name__ == "__main__":
    main()
