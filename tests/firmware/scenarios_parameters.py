"""Scenarios in which several stations want the parameters through one slow radio."""

from __future__ import annotations

import asyncio
import struct
import time
from collections.abc import Sequence
from dataclasses import dataclass

from frames import Message
from links import SLOW_AIR, Radio
from rig import Rig
from router import Mavtower
from station import Station
from waiting import Missed

PATIENCE_SECONDS = 90
# The firmware changes these by itself.
RUNNING = ("STAT_", "BARO1_GND_PRESS", "BARO2_GND_PRESS", "COMPASS_DEC")


@dataclass(frozen=True)
class Fetch:
    seconds: float
    by_ftp: bool


async def start(rig: Rig, count: int, answers: bool) -> list[Station]:
    if answers and isinstance(rig.router, Mavtower):
        rig.router.station_options = "answer_parameters yes;"
    rig.add_aircraft(Radio(air=SLOW_AIR))
    stations = [rig.add_station() for _ in range(count)]
    await rig.start_all()
    for station in stations[1:]:
        station.start()
        await station.detect(1)
    return stations


async def fetch(station: Station, line: str = "module load param") -> Fetch | None:
    """Time it from the station's first request for the file, without MAVProxy's own start."""
    since = time.monotonic()
    try:
        done = await station.ask(line, r"Received \d+ parameters( \(ftp\))?\s*\n", PATIENCE_SECONDS)
    except Missed:
        return None
    asked = next(each for each in station.file_requests if each >= since)
    return Fetch(time.monotonic() - asked, done[1] is not None)


async def values(station: Station) -> dict[str, bytes]:
    """Return them as single floats, since a list has no more of an integer than that."""
    await station.ask("param save all.parm", r"Saved \d+ parameters to all", within=10)
    lines = (station.process.folder / "all.parm").read_text().splitlines()
    pairs = (line.split() for line in lines if not line.startswith(RUNNING))
    return {name: struct.pack("<f", float(value)) for name, value in pairs}


async def expect_all(
    rig: Rig, stations: Sequence[Station], fetches: Sequence[Fetch | None]
) -> None:
    rig.result.note("stations that did not finish", fetches.count(None), at_most=0)
    rig.result.note("stations that got them by FTP", sum(each.by_ftp for each in fetches if each))
    if all(fetches):
        tables = [await values(station) for station in stations]
        rig.result.expect("all have the same values", all(each == tables[0] for each in tables))


def seconds(fetched: Fetch | None) -> float:
    return fetched.seconds if fetched else float(PATIENCE_SECONDS)


async def second_station(rig: Rig) -> None:
    pilot, second = await start(rig, 2, answers=True)
    first = await fetch(pilot)
    await asyncio.sleep(3)

    async def positions_per_second(since: float) -> float:
        await asyncio.sleep(since + 5 - time.monotonic())
        positions = pilot.received.seen(Message.GLOBAL_POSITION_INT, since)
        return len(positions) / (time.monotonic() - since)

    before = await positions_per_second(time.monotonic())
    since = time.monotonic()
    later = await fetch(second)
    meanwhile = await positions_per_second(since)
    rig.result.note("time for the first station, s", seconds(first))
    rig.result.note("time for the second, s", seconds(later), at_most=seconds(first) / 10)
    rig.result.note("the pilot's positions before, Hz", before)
    rig.result.note("the pilot's positions meanwhile, Hz", meanwhile)
    rig.result.expect("they did not slow", meanwhile >= 0.85 * before)
    await expect_all(rig, [pilot, second], [first, later])


async def five_at_once(rig: Rig) -> None:
    stations = await start(rig, 5, answers=True)
    fetches = await asyncio.gather(*map(fetch, stations))
    await expect_all(rig, stations, fetches)
    # After an outage the router has to ask the aircraft again, so this is one station's time.
    radio = rig.aircraft[0].links[0]
    radio.cut()
    await asyncio.sleep(4)
    radio.restore()
    await asyncio.sleep(3)
    again = await fetch(stations[0], "param ftp")
    alone = seconds(again)
    rig.result.expect("one alone finished", again is not None)
    rig.result.note("time for one alone, s", alone)
    rig.result.note("time for the last of five, s", max(map(seconds, fetches)), at_most=1.5 * alone)


async def two_at_once(rig: Rig) -> None:
    stations = await start(rig, 2, answers=False)
    fetches = await asyncio.gather(*map(fetch, stations))
    rig.result.note("time for the first, s", min(map(seconds, fetches)))
    rig.result.note("time for the last, s", max(map(seconds, fetches)))
    await expect_all(rig, stations, fetches)
