#!/usr/bin/env python3
"""Keep a router under traffic and trouble, and show whether it grows, loses frames or miscounts.

Every second, one of these happens: the radio is pulled or plugged, a TCP vehicle redials, a
client connects and never reads, or the rules are swapped. Give it a small file system to record
to, and that fills up too. Linux only.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from loads import connect_udp
from routers import Links, Router, free_ports, running
from slowradio import HEARTBEAT, STATION, VEHICLE, frame, heartbeat, radio

ATTITUDE, STEADY, ROAMING = 30, 2, 3
FRAMES_PER_TICK, TICK = 10, 0.01
DROPS_OF_INCOMING = {
    "bad_crc",
    "overrun",
    "no_route",
    "access",
    "bad_signature",
    "duplicate",
    "echo",
}
DROPS_OF_EITHER = {"standby_path", "asleep"}


def telemetry(system: int, tick: int) -> bytes:
    first = tick * FRAMES_PER_TICK
    frames = [
        frame(ATTITUDE, system, number, (1 + number).to_bytes(4, "little") + b"\1" * 24)
        for number in range(first, first + FRAMES_PER_TICK)
    ]
    beat = frame(HEARTBEAT, system, first, heartbeat(VEHICLE)) if tick % 100 == 0 else b""
    return beat + b"".join(frames)


class Trouble:
    """The peers that come and go."""

    def __init__(self, device: Path, tcp_port: int) -> None:
        self.device, self.address = device, ("127.0.0.1", tcp_port)
        self.plug = contextlib.ExitStack()
        self.line: int | None = None
        self.roamer = socket.create_connection(self.address)
        self.stalled: list[socket.socket] = []

    def replug(self) -> None:
        self.plug.close()
        self.line = self.plug.enter_context(radio(self.device))[0] if self.line is None else None

    def redial(self) -> None:
        self.roamer.close()
        self.roamer = socket.create_connection(self.address)

    def stall(self) -> None:
        self.stalled.append(socket.create_connection(self.address))
        if len(self.stalled) > 10:
            self.stalled.pop(0).close()

    def send(self, tick: int) -> None:
        with contextlib.suppress(OSError):
            self.roamer.send(telemetry(ROAMING, tick), socket.MSG_DONTWAIT)
        if self.line is not None:
            with contextlib.suppress(OSError):
                os.write(self.line, telemetry(VEHICLE, tick))


def receive(station: socket.socket, arrived: Counter[str]) -> None:
    """Read all that waits. The steady vehicle is the one that nothing happens to."""
    with contextlib.suppress(BlockingIOError):
        while data := station.recv(65536, socket.MSG_DONTWAIT):
            while data:
                arrived["all"] += 1
                arrived["steady"] += data[5] == STEADY and data[7] == ATTITUDE
                data = data[12 + data[1] :]


def adds_up(connection: dict[str, Any]) -> bool:
    """Tell whether each copy for a connection was sent, is queued or was dropped for a reason."""
    dropped = connection["dropped"]
    either = sum(dropped[reason] for reason in DROPS_OF_EITHER)
    copies = sum(dropped.values()) - either - sum(dropped[reason] for reason in DROPS_OF_INCOMING)
    rest = connection["offered"] - connection["tx"]["frames"] - connection["queue"]["frames"]
    if copies <= rest <= copies + either:
        return True
    print(f"these counters do not add up: {connection}", flush=True)
    return False


def soak(program: Path, minutes: float, logs: Path, folder: Path) -> bool:
    *udp, tcp = free_ports(3)
    links = Links(tuple(udp), tcp)
    control = [str(program.with_name("mavtowerctl")), "--control", str(folder / "control")]
    extra = f'record {{ directory "{logs}"; }} serial {{ device {folder}/radio; baudrate 57600; }}'
    router = Router("soak", program, 200, extra=extra, arguments=tuple(control[1:]))
    swaps = [folder / "a.conf", folder / "b.conf"]
    swaps[0].write_text(router.config(links))
    swaps[1].write_text(router.config(links) + "chain default { accept latest if VFR_HUD; }")

    def status() -> dict[str, Any]:
        state: dict[str, Any] = json.loads(subprocess.check_output([*control, "status", "--json"]))
        return state

    def swap() -> None:
        swaps.reverse()
        subprocess.run([*control, "apply", str(swaps[0])], check=True, capture_output=True)

    with running(router, links, settle=1) as (pid, _), contextlib.ExitStack() as stack:
        vehicle, station = (connect_udp(stack, port) for port in udp)
        station.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
        trouble = Trouble(folder / "radio", tcp)
        stack.enter_context(trouble.plug)
        acts = (trouble.replug, trouble.redial, trouble.stall, swap)
        station.send(frame(HEARTBEAT, STATION, 255, heartbeat(STATION)))
        time.sleep(0.5)
        ticks, start = int(minutes * 60 / TICK), time.monotonic()
        arrived: Counter[str] = Counter()
        sums: Counter[bool] = Counter()
        for tick in range(ticks):
            time.sleep(max(0.0, start + tick * TICK - time.monotonic()))
            vehicle.send(telemetry(STEADY, tick))
            trouble.send(tick)
            receive(station, arrived)
            if tick % 300 == 50:
                sums.update(map(adds_up, status()["connections"]))
            if tick % 100 == 0:
                station.send(frame(HEARTBEAT, STATION, tick // 100, heartbeat(STATION)))
                acts[tick // 100 % len(acts)]()
            if tick % 6000 == 5999:
                memory = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4
                files = len(os.listdir(f"/proc/{pid}/fd"))
                alerts = sorted({alert["kind"] for alert in status()["alerts"]})
                print(
                    f"minute {(tick + 1) // 6000}: {memory} KiB, {files} descriptors, {alerts}",
                    flush=True,
                )
        time.sleep(1)
        receive(station, arrived)
        state = status()
        name = "{}:{}".format(*station.getsockname())
    sent = next(each["tx"]["frames"] for each in state["connections"] if each["name"] == name)
    print(f"{arrived['steady']} of {ticks * FRAMES_PER_TICK} steady frames arrived")
    print(f"the router counted {sent} frames to the station, which got {arrived['all']}")
    print(f"a connection's counters added up {sums[True]} of {sums.total()} times")
    print(f"{state['generation'] - 1} swaps; recording: {state['recording']}")
    return (arrived["steady"], arrived["all"], sums[False]) == (ticks * FRAMES_PER_TICK, sent, 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="mavtower or mavtowerd")
    parser.add_argument("logs", type=Path, help="the folder to record to")
    parser.add_argument("--minutes", type=float, default=30)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        passed = soak(
            options.program.resolve(), options.minutes, options.logs.resolve(), Path(folder)
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
