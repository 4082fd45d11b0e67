"""Scenarios in which an aircraft has a radio on one port, and LTE on another."""

from __future__ import annotations

import asyncio
import itertools
import random
import time

import measures
import piloting
from aircraft import Mode
from frames import Message
from judge import LOSS_PERCENT, POSITION_SECONDS, Judge
from links import Lte, Radio
from rig import Rig
from router import Mavtower
from waiting import happens

FINDING_A_DEAD_LINK_SECONDS = 4
# The firmware waits for 5 s, and the last heartbeat may still have been under way.
FAILSAFE_SECONDS = 7
RECOVERY_SECONDS = 4


async def two_ports(rig: Rig) -> None:
    _, station = await rig.start(Radio(), Lte())
    judge = Judge(rig)
    await piloting.fetch_parameters(rig, station, by_ftp=True)
    await piloting.exchange_mission(rig, station)
    for _ in range(10):
        station.provoke_text()
        await asyncio.sleep(0.5)
    await judge.as_a_wire(gap_at_most=None)
    judge.texts_arrived_once()
    judge.no_alerts()
    judge.no_failovers()


async def healthy_ports(rig: Rig) -> None:
    aircraft, station = await rig.start(Radio(lossy=False), Lte(lossy=False))
    judge = Judge(rig)
    received_before, lost_before = await station.packet_counts()
    while time.monotonic() < judge.since + rig.setup.seconds:
        station.provoke_text()
        await asyncio.sleep(5)
    await judge.as_a_wire()
    judge.texts_arrived_once()
    judge.no_alerts()
    judge.no_failovers()

    received, lost = await station.packet_counts()
    loss = measures.loss_percent(received - received_before, lost - lost_before)
    rig.result.note("loss in MAVProxy, %", loss, LOSS_PERCENT)
    if isinstance(rig.router, Mavtower):
        own = [each for each in rig.router.recorded_frames() if each.source == (aircraft.system, 1)]
        rig.result.note("loss in the log, %", measures.sequence_loss_percent(own), LOSS_PERCENT)


async def third_port(rig: Rig) -> None:
    """The firmware forwards the heartbeats of a station on a cable down both links."""
    address = (255, 190)
    aircraft, station = rig.add_aircraft(Radio(), Lte()), rig.add_station()
    other = rig.add_station_on_cable(aircraft)
    await rig.start_all()
    other.start(address)
    await other.detect(aircraft.system)

    judge = Judge(rig)
    await piloting.send_commands(station, 20)
    await judge.as_a_wire()
    sent_back = [
        each
        for link in aircraft.links
        for each in link.up.delivered.seen(Message.HEARTBEAT, judge.since)
        if each.frame.source == address
    ]
    rig.result.note("its heartbeats sent back up", len(sent_back), at_most=0)

    since = time.monotonic()
    for each_station in (station, other):
        each_station.type("set heartbeat 0")
    fired = await happens(lambda: aircraft.failsafes(since), FAILSAFE_SECONDS)
    rig.result.expect("the failsafe fired once both stations fell silent", fired)


async def link_cuts(rig: Rig) -> None:
    """Each link dies in flight while it is active, and streams were asked for only once."""
    aircraft, station = await rig.start(Radio(), Lte())
    station.type("set streamrate -1")
    await piloting.take_off(aircraft, station)
    judge = Judge(rig)
    for link, mode in zip(aircraft.links, (Mode.BRAKE, Mode.RTL), strict=True):
        link.cut()
        await asyncio.sleep(FINDING_A_DEAD_LINK_SECONDS)
        obeyed = await piloting.obeys(aircraft, station, mode)
        rig.result.expect(f"one command was obeyed without {link.name}", obeyed)
        await piloting.send_commands(station, 4)
        link.restore()
        await asyncio.sleep(RECOVERY_SECONDS)
    await judge.as_a_wire()


async def uplink_cuts(rig: Rig) -> None:
    """Each uplink dies in flight while it is active, and at last both do."""
    aircraft, station = await rig.start(Radio(), Lte())
    await piloting.take_off(aircraft, station)
    judge = Judge(rig)
    for link, mode in zip(aircraft.links, (Mode.BRAKE, Mode.RTL), strict=True):
        link.cut_uplink()
        await asyncio.sleep(FINDING_A_DEAD_LINK_SECONDS)
        obeyed = await piloting.obeys(aircraft, station, mode)
        rig.result.expect(f"one command was obeyed without the uplink of {link.name}", obeyed)
        await piloting.send_commands(station, 4)
        link.restore()
        await asyncio.sleep(RECOVERY_SECONDS)
    await judge.as_a_wire()

    since = time.monotonic()
    for link in aircraft.links:
        link.cut_uplink()
    fired = await happens(lambda: aircraft.failsafes(since), FAILSAFE_SECONDS)
    rig.result.expect("the failsafe fired without any uplink", fired)


async def many_cuts(rig: Rig) -> None:
    """Each link is cut twice running: first while it is active, then as the standby."""
    radio, lte = Radio(), Lte()
    _, station = await rig.start(radio, lte)
    await asyncio.sleep(RECOVERY_SECONDS)
    judge = Judge(rig)
    # The lengths vary, so that the cuts fall on every phase of the streams and the probes.
    chance = random.Random(0)
    late = 0
    for link in itertools.islice(itertools.cycle((radio, radio, lte, lte)), rig.setup.cuts):
        since = time.monotonic()
        link.cut()
        await asyncio.sleep(FINDING_A_DEAD_LINK_SECONDS)
        await piloting.send_commands(station, 1)
        link.restore()
        await asyncio.sleep(chance.uniform(RECOVERY_SECONDS - 1, RECOVERY_SECONDS))
        times = [each.time for each in station.received.seen(Message.GLOBAL_POSITION_INT, since)]
        late += measures.longest_gap(times, since, time.monotonic()) > POSITION_SECONDS
    rig.result.note("cuts", rig.setup.cuts)
    rig.result.note("cuts with the position back late", late, at_most=0)
    await judge.as_a_wire()
