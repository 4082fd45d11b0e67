#!/usr/bin/env python3
"""Print the CPU time that a frame costs with each feature on, at usual size and at a large one.

Every vehicle has a connection of its own on each path, and one station gets all frames. Linux only.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import socket
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from loads import connect_udp
from routers import Links, Router, cpu_seconds, free_ports, running
from slowradio import HEARTBEAT, VEHICLE, frame, heartbeat

ATTITUDE, FRAMES, FRAMES_PER_DATAGRAM, SIGNATURE = 30, 50_000, 5, 13


@dataclass(frozen=True)
class Feature:
    name: str
    paths: int = 1
    station_options: str = ""
    extra: str = ""
    arguments: tuple[str, ...] = ()


def datagrams(vehicles: int) -> list[list[bytes]]:
    """Return turns, with a datagram from each vehicle in each."""

    def attitude(system: int, number: int) -> bytes:
        return frame(ATTITUDE, system, number, (1 + number).to_bytes(4, "little") + b"\1" * 24)

    return [
        [
            b"".join(attitude(system, first + each) for each in range(FRAMES_PER_DATAGRAM))
            for system in range(1, 1 + vehicles)
        ]
        for first in range(0, FRAMES // vehicles, FRAMES_PER_DATAGRAM)
    ]


def await_frames(station: socket.socket, count: int) -> None:
    while count > 0:
        data = station.recv(65536)
        while data:
            count -= data[7] == ATTITUDE
            data = data[12 + data[1] + SIGNATURE * (data[2] & 1) :]
    if count < 0:
        raise RuntimeError("the station got a frame twice")


def measure(program: Path, feature: Feature, rules: int, turns: list[list[bytes]]) -> str:
    with contextlib.ExitStack() as stack:
        station = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        station.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
        station.bind(("127.0.0.1", 0))
        station.settimeout(5)
        ports = free_ports(feature.paths)
        config = [
            *(f"udp {{ name air{n}; port {p}; address 127.0.0.1; }}" for n, p in enumerate(ports)),
            f"udp {{ remote 127.0.0.1:{station.getsockname()[1]}; {feature.station_options} }}",
            "chain default { reject if in vehicles out vehicles; }",
            feature.extra,
        ]
        router = Router("", program, rules, extra="\n".join(config), arguments=feature.arguments)
        pid, _ = stack.enter_context(running(router, Links(), settle=1))
        vehicles = [[connect_udp(stack, port) for port in ports] for _ in turns[0]]
        for system, paths in enumerate(vehicles, 1):
            for path in paths:
                path.send(frame(HEARTBEAT, system, 255, heartbeat(VEHICLE)))
            time.sleep(0.001)
        time.sleep(0.3)
        before = cpu_seconds(pid)
        for turn in turns:
            for paths, datagram in zip(vehicles, turn, strict=True):
                for path in paths:
                    path.send(datagram)
            await_frames(station, len(turn) * FRAMES_PER_DATAGRAM)
        time.sleep(0.3)  # The log and the recorder come later.
        memory = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4 // 1024
        spent = cpu_seconds(pid) - before
    return f"{spent * 1e6 / FRAMES:7.1f} us/frame {memory:5} MiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="mavtowerd or mavtower")
    program = parser.parse_args().program.resolve()
    with tempfile.NamedTemporaryFile("w") as key:
        print(os.urandom(32).hex(), file=key, flush=True)
        features = [
            Feature("routing alone"),
            Feature("recording", extra="record { }"),
            Feature("signing", station_options=f'key_file "{key.name}"; sign_for air0;'),
            Feature("two paths", paths=2),
        ]
        if program.name == "mavtowerd":
            features.append(Feature("--loglevel 3", arguments=("--loglevel", "3")))
        for vehicles, rules in ((2, 200), (25, 1000), (250, 10_000)):
            turns = datagrams(vehicles)
            for feature in features:
                result = measure(program, feature, rules, turns)
                print(
                    f"{vehicles:3} vehicles {rules:5} rules {feature.name:14}{result}", flush=True
                )


if __name__ == "__main__":
    main()
