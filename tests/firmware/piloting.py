"""What an operator does at the station, in several scenarios."""

from __future__ import annotations

import asyncio
import hashlib
import time

import errands
from aircraft import Aircraft, Mode
from frames import Message
from links import Link
from rig import Rig
from station import Station
from waiting import Missed, happens, until

HEIGHT_METRES = 5
MISSION_ITEMS = 30
PASSPHRASE = "trial"
KEY = hashlib.sha256(PASSPHRASE.encode()).digest()


async def obeys(aircraft: Aircraft, station: Station, mode: Mode, within: float = 2.5) -> bool:
    """Send one command for a mode. The aircraft shows its mode once a second."""
    station.type(f"mode {mode.value}")
    return await happens(lambda: aircraft.mode == mode, within)


async def take_off(aircraft: Aircraft, station: Station) -> None:
    await until("a position to fly by", lambda: aircraft.said("is using GPS"), within=90)
    station.type(f"vehicle {aircraft.system}; mode {Mode.GUIDED.value}")
    await until("guided mode", lambda: aircraft.mode == Mode.GUIDED, within=5)
    station.type("arm throttle")
    await until("arming", lambda: aircraft.is_armed, within=5)
    station.type(f"takeoff {HEIGHT_METRES}")
    await until("the take-off", lambda: aircraft.height > HEIGHT_METRES - 1, within=20)


async def send_commands(station: Station, count: int, interval: float = 0.5) -> None:
    for _ in range(count):
        station.send_numbered_command()
        await asyncio.sleep(interval)


async def links_of_a_command(aircraft: Aircraft, station: Station) -> list[Link]:
    """Send a command, and return the links by which it arrived."""
    since = time.monotonic()
    await send_commands(station, 1, interval=1)
    return [link for link in aircraft.links if link.up.delivered.seen(Message.COMMAND_LONG, since)]


async def fetch_parameters(rig: Rig, station: Station, by_ftp: bool) -> None:
    since = time.monotonic()
    received = await station.ask(
        f"set param_ftp {int(by_ftp)}; module load param",
        r"Received (\d+) parameters( \(ftp\))?\s*\n",
        within=120,
    )
    rig.result.note("parameters", int(received[1]))
    rig.result.note("time for the parameters, s", time.monotonic() - since)
    if by_ftp:
        rig.result.expect("they came by FTP", received[2] is not None)


async def exchange_mission(rig: Rig, station: Station) -> None:
    """Upload a mission, download it again, and compare the two."""
    heights = range(20, 20 + MISSION_ITEMS)
    since = time.monotonic()
    station.type("module load wp")
    if not await errands.uploads_mission(station, heights, within=40):
        raise Missed("waited 40 s for the mission to be accepted")
    uploaded = time.monotonic()
    is_same = await errands.downloads_mission(station, heights)
    rig.result.note("time for the upload, s", uploaded - since)
    rig.result.note("time for the download, s", time.monotonic() - uploaded)
    rig.result.expect("the mission came back the same", is_same)


async def store_key(aircraft: Aircraft, age_seconds: float) -> None:
    aircraft.store_key(KEY, age_seconds)
    await until("the aircraft to sign", lambda: aircraft.signs, within=5)
