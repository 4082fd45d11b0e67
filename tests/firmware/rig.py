"""Wires aircraft, links, a router and stations together for one trial."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from aircraft import Aircraft
from frames import Message
from links import Link
from process import Process
from results import Result
from router import MavlinkRouter, Mavtower
from sockets import UartEnd, UdpEnd
from station import Station
from waiting import until

FIRST_STATION_PORT = 14550


@dataclass(frozen=True)
class Setup:
    firmware: Path
    mavproxy: Path
    folder: Path
    seconds: float
    cuts: int


class Rig:
    def __init__(self, setup: Setup, router: Mavtower | MavlinkRouter) -> None:
        self.setup = setup
        self.router = router
        self.result = Result()
        self.aircraft: list[Aircraft] = []
        self.stations: list[Station] = []
        self._peers: list[Process] = []

    def add_aircraft(self, *links: Link) -> Aircraft:
        system = len(self.aircraft) + 1
        folder = self.setup.folder / f"aircraft{system}"
        aircraft = Aircraft(self.setup.firmware, folder, system, links)
        self.aircraft.append(aircraft)
        self._peers.append(aircraft.process)
        return aircraft

    def add_station(self) -> Station:
        port = FIRST_STATION_PORT + len(self.stations)
        folder = self.setup.folder / f"station{len(self.stations) + 1}"
        station = Station(self.setup.mavproxy, folder, lambda data: end.send(data))
        end: UdpEnd = UdpEnd(station.receive, port)
        self.stations.append(station)
        self._peers.append(station.process)
        return station

    def add_station_on_cable(self, aircraft: Aircraft) -> Station:
        """Return a station on a port of the aircraft's own, which the router does not have."""
        folder = self.setup.folder / "cabled-station"
        station = Station(self.setup.mavproxy, folder, lambda data: cable.send(data))
        cable: UartEnd = UartEnd(station.receive)
        aircraft.cable = cable
        self._peers.append(station.process)
        return station

    def add_guest(self, router_port: int) -> Station:
        """Return a station that speaks to a port of the router, and that Judge leaves out."""
        folder = self.setup.folder / "guest"
        station = Station(self.setup.mavproxy, folder, lambda data: end.send(data))
        end: UdpEnd = UdpEnd(station.receive, peer_port=router_port)
        self._peers.append(station.process)
        return station

    def add_program(self, name: str) -> Process:
        self._peers.append(Process(self.setup.folder / name))
        return self._peers[-1]

    def start_router(self) -> None:
        links = [link for aircraft in self.aircraft for link in aircraft.links]
        ports = range(FIRST_STATION_PORT, FIRST_STATION_PORT + len(self.stations))
        self.router.start(links, ports)

    async def boot(self, aircraft: Aircraft, parameters: Mapping[str, float] | None = None) -> None:
        since = time.monotonic()
        aircraft.power_on(parameters)
        await until("the firmware to boot", lambda: aircraft.said("ArduPilot Ready", since), 60)

    async def connect(self, station: Station) -> None:
        """Wait until a started station has the positions of all aircraft.

        Each aircraft's second link comes up after its first, so the first is the active path.
        """
        for aircraft in self.aircraft:
            await station.detect(aircraft.system)
        for aircraft in self.aircraft:
            for link in aircraft.links[1:]:
                await self.bring_up(link, aircraft)
        await self.start_streams(station)

    async def bring_up(self, link: Link, aircraft: Aircraft) -> None:
        since = time.monotonic()
        link.restore()
        heard = link.down.delivered
        await until(
            f"a heartbeat on {link.name}",
            lambda: heard.seen(Message.HEARTBEAT, since, aircraft.system),
            within=30,
        )

    async def start_streams(self, station: Station) -> None:
        since = time.monotonic()
        station.request_streams()

        def all_stream() -> bool:
            positions = station.received.seen(Message.GLOBAL_POSITION_INT, since)
            return len({each.frame.source for each in positions}) == len(self.aircraft)

        await until("positions at the station", all_stream, within=10)

    async def start(self, *links: Link) -> tuple[Aircraft, Station]:
        """Start the usual rig: one aircraft on these links, and one station."""
        aircraft, station = self.add_aircraft(*links), self.add_station()
        await self.start_all()
        return aircraft, station

    async def start_all(self, parameters: Mapping[str, float] | None = None) -> None:
        """Start the router, all aircraft and the first station."""
        for aircraft in self.aircraft:
            for link in aircraft.links[1:]:
                link.cut()
        self.start_router()
        self.stations[0].start()
        for aircraft in self.aircraft:
            await self.boot(aircraft, parameters)
        await self.connect(self.stations[0])

    def stop(self) -> None:
        for process in (self.router.process, *self._peers):
            if process.has_died:
                self.result.expect(f"{process.folder.name} kept running", False)
        try:
            self.router.stop()
        finally:
            for process in self._peers:
                process.stop()
