"""Scenarios in which the aircraft takes only signed frames."""

from __future__ import annotations

import asyncio
import time

import piloting
from aircraft import Aircraft, Mode
from judge import POSITION_SECONDS, Judge
from links import Link, Lte, Radio
from rig import Rig
from router import Mavtower
from scenarios_two_links import FAILSAFE_SECONDS, RECOVERY_SECONDS
from station import Station
from waiting import Missed

# The firmware signs from a minute after the timestamp that it has stored.
FRESH_KEY_SECONDS = 60
OLD_KEY_SECONDS = 3 * 24 * 3600
REPEAT_SECONDS = 1.5


async def start_signed(rig: Rig, active: Link, standby: Link) -> tuple[Aircraft, Station]:
    """Start two links over which the station signs, and of whose key the router knows nothing."""
    standby.cut()
    aircraft, station = rig.add_aircraft(active, standby), rig.add_station()
    await rig.boot(aircraft)
    await piloting.store_key(aircraft, FRESH_KEY_SECONDS)
    rig.start_router()
    station.start()
    station.type(f"signing key {piloting.PASSPHRASE}")
    await rig.connect(station)
    return aircraft, station


async def obeys_when_repeated(aircraft: Aircraft, station: Station, mode: Mode) -> bool:
    """Send a command twice at most."""
    if await piloting.obeys(aircraft, station, mode, within=REPEAT_SECONDS):
        return True
    return await piloting.obeys(aircraft, station, mode)


async def signing(rig: Rig) -> None:
    """The slower link is active, so whatever goes up the standby may overtake a command."""
    aircraft, station = await start_signed(rig, Lte(), Radio())
    judge = Judge(rig)
    # The interval is out of step with the heartbeats, so that some commands leave just before one.
    await piloting.send_commands(station, 60, interval=0.27)
    rig.result.expect("it obeys", await piloting.obeys(aircraft, station, Mode.ALT_HOLD))
    await judge.as_a_wire()
    judge.commands_were_acknowledged()
    judge.no_alerts()


async def signed_uplink_cuts(rig: Rig) -> None:
    """The aircraft answers no probes, so only a repeated command shows that an uplink is dead."""
    radio = Radio()
    aircraft, station = await start_signed(rig, radio, Lte())
    await piloting.take_off(aircraft, station)

    judge = Judge(rig)
    radio.cut_uplink()
    obeyed = await obeys_when_repeated(aircraft, station, Mode.BRAKE)
    rig.result.expect("a repeated command was obeyed after the first cut", obeyed)
    await asyncio.sleep(RECOVERY_SECONDS)
    radio.restore()
    await asyncio.sleep(RECOVERY_SECONDS)
    judge.no_failsafe()

    # This time the operator does nothing. Then either commands get through, or the failsafe fires.
    in_use = await piloting.links_of_a_command(aircraft, station)
    if not in_use:
        raise Missed("no command arrives, though both links work")
    in_use[-1].cut_uplink()
    since = time.monotonic()
    await asyncio.sleep(FAILSAFE_SECONDS)
    fired = bool(aircraft.failsafes(since))
    arrived = bool(await piloting.links_of_a_command(aircraft, station))
    rig.result.note("failsafes while the operator was idle", int(fired))
    rig.result.expect("the failsafe was not masked", fired or arrived)
    obeyed = await obeys_when_repeated(aircraft, station, Mode.GUIDED)
    rig.result.expect("a repeated command was obeyed after the second cut", obeyed)
    judge.positions_arrived(POSITION_SECONDS)


async def keyed_radio(rig: Rig) -> None:
    """The router has the key, and the aircraft signs with a time of days ago, for lack of GPS."""
    aircraft, station = rig.add_aircraft(Radio(key=piloting.KEY)), rig.add_station()
    await rig.boot(aircraft, {"SIM_GPS_DISABLE": 1})
    await piloting.store_key(aircraft, OLD_KEY_SECONDS)
    rig.start_router()
    station.start()
    if not isinstance(rig.router, Mavtower):
        # mavlink-router has no keys, so the station signs.
        station.type(f"signing key {piloting.PASSPHRASE}")
    await rig.connect(station)
    judge = Judge(rig)
    await piloting.send_commands(station, 10)
    rig.result.expect("it obeys", await piloting.obeys(aircraft, station, Mode.ALT_HOLD))
    await judge.as_a_wire()
    judge.commands_were_acknowledged()
