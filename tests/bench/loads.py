"""The loads that compare.py puts on a router. Each returns its figures by name."""

from __future__ import annotations

import contextlib
import json
import os
import select
import socket
import subprocess
import time
import tty
from collections.abc import Callable
from pathlib import Path

from networks import Network
from routers import Links, Router, cpu_seconds, free_ports, running
from slowradio import CRC_EXTRA, HEARTBEAT, STATION, VEHICLE, frame, heartbeat

Figures = dict[str, float]
STATIONS = 3
# The id, length and CRC_EXTRA of ATTITUDE, GLOBAL_POSITION_INT, HIGHRES_IMU and RC_CHANNELS.
TELEMETRY = ((30, 28, 39), (33, 28, 104), (105, 62, 93), (65, 42, 118))
CRC_EXTRA.update({message: extra for message, _, extra in TELEMETRY})


def udp(
    tool: Path,
    network: Network,
    router: Router,
    seconds: int,
    vehicles: int,
    stations: int,
    *rest: str,
) -> Figures:
    links = Links(udp=free_ports(vehicles + stations), address=network.router_address)
    with running(router, links) as (pid, _):
        options = f"--pid {pid} --vehicles {vehicles} --stations {stations} --seconds {seconds}"
        ports = ",".join(map(str, links.udp))
        options += f" --host {links.address} --ports {ports}"
        output = subprocess.check_output([*network.load_prefix, str(tool), *options.split(), *rest])
    figures: Figures = json.loads(output)
    faults = {key: figures[key] for key in ("corrupt", "duplicates", "reordered", "echoed")}
    if any(faults.values()):
        raise RuntimeError(f"{router.label} delivered wrongly: {faults}")
    return figures


def stream(
    pid: int, seconds: int, write: Callable[[bytes], object], stations: list[socket.socket]
) -> Figures:
    """Send blocks of 128 frames, each once the stations have all of the one before."""
    block = b"".join(
        frame(message, VEHICLE, number, bytes([1 + number % 60]) * length)
        for number, (message, length, _) in enumerate(TELEMETRY * 32)
    )
    write(frame(HEARTBEAT, VEHICLE, 0, heartbeat(VEHICLE)))
    for index, station in enumerate(stations):
        station.send(frame(HEARTBEAT, STATION - index, 0, heartbeat(STATION)))
    while ready := select.select(stations, [], [], 0.2)[0]:
        for station in ready:
            station.recv(65536)
    blocks, before, end = 0, cpu_seconds(pid), time.monotonic() + seconds
    while time.monotonic() < end:
        write(block)
        for station in stations:
            station.settimeout(2)
            received = b""
            while len(received) < len(block):
                received += station.recv(65536)
            if received != block:
                raise RuntimeError("a station did not get the frames as they were sent")
        blocks += 1
    return {"cpu_ns_per_frame": (cpu_seconds(pid) - before) * 1e9 / (blocks * 128 * len(stations))}


def tcp(router: Router, seconds: int) -> Figures:
    links = Links(tcp=free_ports(1)[0])
    if not router.supports(links):
        return {}
    with running(router, links) as (pid, _), contextlib.ExitStack() as stack:
        vehicle, *stations = (
            stack.enter_context(socket.create_connection(("127.0.0.1", links.tcp)))
            for _ in range(1 + STATIONS)
        )
        vehicle.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        figures = stream(pid, seconds, vehicle.sendall, stations)
    return figures


def connect_udp(stack: contextlib.ExitStack, port: int) -> socket.socket:
    peer = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    peer.connect(("127.0.0.1", port))
    return peer


def serial(router: Router, seconds: int) -> Figures:
    with contextlib.ExitStack() as stack:
        far, near = os.openpty()
        line = stack.enter_context(open(far, "wb", buffering=0))
        stack.callback(os.close, near)
        tty.setraw(near)
        links = Links(udp=free_ports(STATIONS), serial=os.ttyname(near))
        pid, _ = stack.enter_context(running(router, links))
        stations = [connect_udp(stack, port) for port in links.udp]
        figures = stream(pid, seconds, line.write, stations)
    return figures


def start(router: Router, _seconds: int) -> Figures:
    """Time from starting the process to the first frame through it."""
    links = Links(udp=free_ports(2))
    with contextlib.ExitStack() as stack:
        vehicle, station = (connect_udp(stack, port) for port in links.udp)
        beats = [frame(HEARTBEAT, each, 0, heartbeat(each)) for each in (STATION, VEHICLE)]
        _, started = stack.enter_context(running(router, links, settle=0))
        while time.monotonic() < started + 5:
            time.sleep(0.0005)
            for peer, beat in zip((station, vehicle), beats, strict=True):
                with contextlib.suppress(ConnectionRefusedError):
                    peer.send(beat)
            with contextlib.suppress(ConnectionRefusedError, BlockingIOError):
                station.recv(300, socket.MSG_DONTWAIT)
                return {"start_ms": (time.monotonic() - started) * 1000}
    raise RuntimeError(f"{router.label} routed nothing within 5 s")
