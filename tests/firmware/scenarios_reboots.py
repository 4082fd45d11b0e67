"""Scenarios in which the aircraft starts again, and the router and the station run on."""

from __future__ import annotations

import asyncio
import time

import piloting
from aircraft import Aircraft, Mode
from frames import Message
from judge import Judge
from links import Link, Lte, Radio
from rig import Rig
from station import Station
from waiting import until

MAV_CMD_PREFLIGHT_REBOOT_SHUTDOWN = 246
UPTIME_SECONDS = 14
# The streams start only once the request has gone up, which a wire takes time for too.
FIRST_POSITION_SECONDS = 1.5


async def judge_return(rig: Rig, aircraft: Aircraft, station: Station, link: Link) -> None:
    """Judge an aircraft that has booted, from its next heartbeat on this link."""
    await rig.bring_up(link, aircraft)
    judge = Judge(rig)
    # The second request shows what a router makes of the new uptime, if it lost the first.
    for _ in range(2):
        station.request_streams()
        await piloting.send_commands(station, 10)
    rig.result.expect("it obeys", await piloting.obeys(aircraft, station, Mode.ALT_HOLD))
    await judge.as_a_wire(gap_at_most=FIRST_POSITION_SECONDS)


async def reboot_by_command(rig: Rig, lte: Lte, *links: Link) -> None:
    aircraft, station = await rig.start(*links)
    await until("some uptime", lambda: aircraft.uptime > UPTIME_SECONDS, within=30)
    since = time.monotonic()
    station.type(f"long {MAV_CMD_PREFLIGHT_REBOOT_SHUTDOWN} 1")
    await until(
        "the command to arrive",
        lambda: any(link.up.delivered.seen(Message.COMMAND_LONG, since) for link in links),
        within=5,
    )
    lte.cut()
    lte.change_port()
    await until("the reboot", lambda: aircraft.said("ArduPilot Ready", since), within=30)
    await judge_return(rig, aircraft, station, lte)


async def reboot(rig: Rig) -> None:
    """The modem restarts too, and so comes from another port."""
    lte = Lte()
    await reboot_by_command(rig, lte, lte)


async def reboot_two_ports(rig: Rig) -> None:
    lte = Lte()
    await reboot_by_command(rig, lte, Radio(), lte)


async def lost_while_armed(rig: Rig) -> None:
    """It is lost on the radio in flight, is power-cycled, and comes back by LTE alone."""
    radio, lte = Radio(), Lte()
    lte.cut()
    aircraft, station = rig.add_aircraft(radio, lte), rig.add_station()
    rig.start_router()
    station.start()
    await rig.boot(aircraft)
    await station.detect(aircraft.system)
    await rig.start_streams(station)
    await piloting.take_off(aircraft, station)

    radio.cut()
    aircraft.power_off()
    await asyncio.sleep(5)
    await rig.boot(aircraft)
    judge = Judge(rig)
    await judge_return(rig, aircraft, station, lte)
    if (alerts := judge.events("alert_raised")) is not None:
        rig.result.expect("an alert told of its return", bool(alerts))
