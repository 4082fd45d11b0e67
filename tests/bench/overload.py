#!/usr/bin/env python3
"""Flood a router from one peer, and time another peer's commands and the control socket.

All peers share one UDP port, unless the flood comes over TCP. Linux only.
"""

from __future__ import annotations

import argparse
import contextlib
import multiprocessing
import os
import socket
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from loads import connect_udp
from routers import Links, Router, free_ports, running
from slowradio import COMMAND_LONG, HEARTBEAT, STATION, VEHICLE, frame, heartbeat

ATTITUDE, FLOODER = 30, 9
COMMANDS = 100


def flood(kind: int, port: int, frames_at_once: int) -> None:
    os.nice(10)  # It shares a core with the peers that are timed.
    data = b"".join(frame(ATTITUDE, FLOODER, n, bytes([1]) * 28) for n in range(frames_at_once))
    with socket.socket(type=kind) as peer:
        peer.connect(("127.0.0.1", port))
        while True:
            peer.sendall(data)


def command_delay(station: socket.socket, vehicle: socket.socket, number: int) -> float | None:
    command = frame(COMMAND_LONG, STATION, number, bytes([1 + number]) * 30 + bytes([VEHICLE, 1]))
    start = time.monotonic()
    station.send(command)
    vehicle.settimeout(1)
    with contextlib.suppress(TimeoutError):
        while command not in vehicle.recv(65536):
            pass
        return time.monotonic() - start
    return None


def run(program: Path, label: str, kind: int, frames_at_once: int, listeners: int) -> bool:
    with contextlib.ExitStack() as stack:
        control = ("--control", stack.enter_context(tempfile.TemporaryDirectory()) + "/control")
        rule = f"chain default {{ reject if ATTITUDE to {VEHICLE}.0/8; }}"
        udp, tcp = free_ports(2)
        router = Router(label, program, 200, extra=rule, arguments=control)
        stack.enter_context(running(router, Links((udp,), tcp)))
        vehicle, station, *others = (connect_udp(stack, udp) for _ in range(2 + listeners))
        vehicle.send(frame(HEARTBEAT, VEHICLE, 0, heartbeat(VEHICLE)))
        station.send(frame(HEARTBEAT, STATION, 0, heartbeat(STATION)))
        for index, other in enumerate(others):
            other.send(frame(ATTITUDE, 10 + index % 240, 0, bytes([1]) * 28))
        port = udp if kind == socket.SOCK_DGRAM else tcp
        flooder = multiprocessing.Process(target=flood, args=(kind, port, frames_at_once))
        flooder.start()
        stack.callback(flooder.kill)
        results = []
        for number in range(COMMANDS):
            time.sleep(0.02)
            results.append(command_delay(station, vehicle, number))
        start = time.monotonic()
        status = [str(program.with_name("mavtowerctl")), *control, "status"]
        subprocess.run(status, check=True, capture_output=True)
        answered = time.monotonic() - start
    delays = [delay * 1000 for delay in results if delay is not None] or [float("nan")]
    print(
        f"{label:28} {listeners:3} listeners: {results.count(None)} of {COMMANDS} commands lost,"
        f" median {statistics.median(delays):.1f} ms, worst {max(delays):.0f} ms;"
        f" status in {answered * 1000:.0f} ms",
        flush=True,
    )
    return None not in results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="mavtowerd or mavtower")
    program = parser.parse_args().program.resolve()
    floods = (
        ("UDP, 1 frame a datagram", socket.SOCK_DGRAM, 1),
        ("UDP, 30 frames a datagram", socket.SOCK_DGRAM, 30),
        ("TCP", socket.SOCK_STREAM, 1000),
    )
    passed = [run(program, *each, listeners) for listeners in (3, 500) for each in floods]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
