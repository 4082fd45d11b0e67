"""Scenarios in which a second MAVProxy, with the pilot's address, is a `query` guest."""

from __future__ import annotations

import asyncio
import time

import errands
import piloting
from aircraft import Aircraft
from frames import Message
from judge import Judge
from links import Radio
from rig import Rig
from router import Mavtower
from sockets import LOOPBACK
from station import Station
from waiting import Missed, happens, until

GUEST_PORT = 14700
PARAM_VALUE, MISSION_ITEM_INT, FILE_TRANSFER_PROTOCOL, LOG_ENTRY, LOG_DATA = 22, 73, 110, 118, 120
ANSWERS = (Message.MISSION_COUNT, MISSION_ITEM_INT, FILE_TRANSFER_PROTOCOL, LOG_ENTRY, LOG_DATA)
HEIGHTS = range(20, 50)
# Only the check that refuses to arm while a log is being read.
WITH_LOGS = {"LOG_BACKEND_TYPE": 1, "LOG_BITMASK": 1, "ARMING_CHECK": 1024}


def mavtower_of(rig: Rig) -> Mavtower:
    if not isinstance(rig.router, Mavtower):
        raise Missed("only mavtower has guests")
    return rig.router


async def start(rig: Rig) -> tuple[Aircraft, Station, Station]:
    link = f"udp {{ name guests; port {GUEST_PORT}; address {LOOPBACK}; access query; }}"
    mavtower_of(rig).more_links.append(link)
    aircraft, pilot, guest = rig.add_aircraft(Radio()), rig.add_station(), rig.add_guest(GUEST_PORT)
    errands.fill_card(aircraft)
    guest.start()
    await rig.start_all(WITH_LOGS)
    await guest.detect(aircraft.system)
    return aircraft, pilot, guest


def count_answers(station: Station) -> int:
    return sum(station.received.counts[message] for message in ANSWERS)


async def gets(station: Station, message: int, count: int) -> None:
    counts = station.received.counts
    wanted = counts[message] + count
    await until(f"{count} frames of message {message}", lambda: counts[message] >= wanted, 20)


async def saved_parameters(station: Station) -> dict[str, float]:
    await station.ask("param save all.parm", r"Saved \d+ parameters to all", within=5)
    lines = (station.process.folder / "all.parm").read_text().splitlines()
    # The firmware changes these by itself.
    rows = (line.split() for line in lines if not line.startswith(("STAT_", "BARO", "COMPASS_DEC")))
    return {name: float(value) for name, value in rows}


async def guest_parameters(rig: Rig, by_ftp: bool) -> None:
    _, pilot, guest = await start(rig)
    judge = Judge(rig)
    values_before = pilot.received.counts[PARAM_VALUE]
    await piloting.fetch_parameters(rig, guest, by_ftp)
    await judge.as_a_wire(gap_at_most=None)
    rig.result.note("answers that the pilot saw", count_answers(pilot), at_most=0)
    # The firmware announces its own statistics to all, twice a minute.
    values = pilot.received.counts[PARAM_VALUE] - values_before
    rig.result.note("parameters that the pilot saw", values, at_most=8)
    await pilot.ask("module load param", r"Received \d+ parameters", within=60)
    is_same = await saved_parameters(guest) == await saved_parameters(pilot)
    rig.result.expect("they are the same as the pilot's", is_same)


async def guest_parameters_ftp(rig: Rig) -> None:
    await guest_parameters(rig, by_ftp=True)


async def guest_parameters_list(rig: Rig) -> None:
    await guest_parameters(rig, by_ftp=False)


async def guest_reads(rig: Rig) -> None:
    _, pilot, guest = await start(rig)
    expect = rig.result.expect
    pilot.type("module load wp")
    expect("the pilot's upload worked", await errands.uploads_mission(pilot, HEIGHTS, within=40))
    judge, answers_before = Judge(rig), count_answers(pilot)

    guest.type("module load wp; module load log")
    await errands.insist(guest, "long 520 1", "REQUEST_AUTOPILOT_CAPABILITIES: ACCEPTED", 3)
    expect("the mission is right", await errands.downloads_mission(guest, HEIGHTS))
    await errands.insist(guest, "log list", r"(?s)Log 1 .* size 4001 .*Log 2 .* size 200001 ", 3)
    since = time.monotonic()
    await errands.insist(guest, "log download 1 log.bin", "Finished downloading", within=20)
    rig.result.note("time for a log of 4 kB, s", time.monotonic() - since)
    log = (guest.process.folder / "log.bin").read_bytes()
    expect("the log is right", log == errands.contents("logs/00000001.BIN"))
    listing = r"(?s)00000001.BIN\t4001\n.*00000002.BIN\t200001\n.*Total size"
    await errands.insist(guest, "ftp list logs", listing, within=3)
    since = time.monotonic()
    expect("the file is right", await errands.fetches_file(guest, "small.bin", within=30))
    rig.result.note("time for a file of 3 kB, s", time.monotonic() - since)

    await judge.as_a_wire(gap_at_most=None)
    rig.result.note("answers that the pilot saw", count_answers(pilot) - answers_before, at_most=0)
    judge.no_alerts()


async def guest_waits(rig: Rig) -> None:
    _, pilot, guest = await start(rig)
    expect, judge = rig.result.expect, Judge(rig)
    for station in (pilot, guest):
        await station.ask("module load wp", "Loaded module wp", within=10)

    async def pester() -> None:
        while True:
            await asyncio.sleep(0.5)
            guest.type("wp list; ftp get small.bin pestered.bin")

    pestering = asyncio.create_task(pester())
    expect("the pilot's upload worked", await errands.uploads_mission(pilot, HEIGHTS, within=40))
    refusals = [e for e in pilot.received.seen(Message.MISSION_ACK) if e.frame.fields("<2xB")[0]]
    # The firmware says 13 to an item that MAVProxy repeats.
    denied = [each for each in refusals if each.frame.fields("<2xB") != (13,)]
    rig.result.note("refusals that the pilot saw", len(denied), at_most=0)
    expect("the pilot's file is right", await errands.fetches_file(pilot, "large.bin", within=60))
    pestering.cancel()
    expect("the pilot's mission is right", await errands.downloads_mission(pilot, HEIGHTS))
    await asyncio.sleep(6)  # What the guest asked has been served, or has expired.
    expect("then the guest's file is right", await errands.fetches_file(guest, "small.bin", 30))
    await judge.as_a_wire(gap_at_most=None)


async def guest_makes_way(rig: Rig) -> None:
    aircraft, pilot, guest = await start(rig)
    await until("a position to fly by", lambda: aircraft.said("is using GPS"), within=90)
    judge = Judge(rig)
    guest.type("module load log; ftp get large.bin")
    await gets(guest, FILE_TRANSFER_PROTOCOL, 10)
    since = time.monotonic()
    is_right = await errands.fetches_file(pilot, "small.bin", within=15)
    rig.result.expect("the pilot's file is right", is_right)
    rig.result.note("time for the pilot's file of 3 kB, s", time.monotonic() - since)

    guest.type("ftp get large.bin; log download 2 log.bin")
    await gets(guest, LOG_DATA, 13)
    pilot.type("arm throttle")
    rig.result.expect("one command armed it", await happens(lambda: aircraft.is_armed, within=3))
    await judge.as_a_wire(gap_at_most=None)
