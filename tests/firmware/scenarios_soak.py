"""A pilot at work on the radio, while 200 guests misbehave."""

from __future__ import annotations

import asyncio
import gc
import itertools
import os
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import crowd
import errands
import piloting
from frames import Message
from judge import Judge
from links import Radio
from process import Process
from rig import Rig
from scenarios_guests import MISSION_ITEM_INT, mavtower_of
from sockets import LOOPBACK
from station import MAV_CMD_USER_1, Station
from tap import Tap

RC_CHANNELS_OVERRIDE = 70
COMMAND_INTERVAL, ERRAND_INTERVAL, SAMPLE_INTERVAL = 0.37, 15, 2
LATEST_COMMAND_MS = 100
MEMORY_GROWTH_MB, DESCRIPTOR_GROWTH = 2, 5


@dataclass(frozen=True)
class Usage:
    megabytes: float
    descriptors: int
    processor_seconds: float

    @staticmethod
    def of(process: Process) -> Usage:
        folder = Path(f"/proc/{process.id}")
        fields = (folder / "stat").read_text().rpartition(")")[2].split()
        return Usage(
            int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6,
            len(list((folder / "fd").iterdir())),
            (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        )


async def watch_stalls(stalls: list[tuple[float, float]]) -> None:
    """Collect the times in which this process, and with it the radio, stood still."""
    step = 0.01
    while True:
        due = time.monotonic() + step
        await asyncio.sleep(step)
        if (now := time.monotonic()) > due + step:
            stalls.append((due, now))


async def uploads(pilot: Station, heights: range) -> bool:
    """MAVProxy never repeats the last item, so the upload fails when the air loses that one."""
    for _ in range(3):
        if await errands.uploads_mission(pilot, heights, within=20):
            return True
    return False


async def run_errands(pilot: Station, outcomes: list[bool]) -> None:
    for number in itertools.count():
        await asyncio.sleep(ERRAND_INTERVAL)
        if number % 2 == 0:
            outcomes.append(await errands.fetches_file(pilot, "small.bin", within=30))
        else:
            outcomes.append(await uploads(pilot, range(number, number + 15)))
        pilot.type(f"position {10 if number % 2 else -10} 0 0")


def numbered_commands(tap: Tap) -> dict[bytes, float]:
    sightings = tap.seen(Message.COMMAND_LONG)
    return {
        each.frame.payload: each.time
        for each in sightings
        if each.frame.fields("<28xH") == (MAV_CMD_USER_1,)
    }


def judge_delays(rig: Rig, pilot: Station, radio: Radio, stalls: list[tuple[float, float]]) -> None:
    note = rig.result.note
    sent, carried = numbered_commands(pilot.sent), numbered_commands(radio.up.carried)
    trips = [(at, carried[key]) for key, at in sent.items() if key in carried]
    delays = sorted(1000 * (end - start) for start, end in trips)
    late = [(start, end) for start, end in trips if 1000 * (end - start) > LATEST_COMMAND_MS]
    note("median delay of a command, ms", statistics.median(delays))
    note("99th percentile, ms", delays[len(delays) * 99 // 100])
    note("longest delay of a command, ms", delays[-1], LATEST_COMMAND_MS)
    note("late commands", len(late), at_most=0)
    longest_stall = max((end - start for start, end in stalls), default=0.0)
    note("longest stall of the trial itself, ms", 1000 * longest_stall)
    for start, end in late[:20]:
        stalled = sum(max(0, min(end, last) - max(start, first)) for first, last in stalls)
        rig.result.remarks.append(
            f"the command at {start - trips[0][0]:.1f} s took {1000 * (end - start):.0f} ms, "
            f"for {1000 * stalled:.0f} of which the trial itself stood still"
        )


def judge_uplink(rig: Rig, pilot: Station, radio: Radio) -> None:
    note = rig.result.note
    for name, message in (("sticks", RC_CHANNELS_OVERRIDE), ("mission items", MISSION_ITEM_INT)):
        note(f"{name} sent", pilot.sent.counts[message])
        missing = pilot.sent.counts[message] - radio.up.carried.counts[message]
        note(f"{name} lost or added", abs(missing), at_most=0)
    rig.result.expect("the pilot sent sticks", pilot.sent.counts[RC_CHANNELS_OVERRIDE] > 0)
    commands = radio.up.carried.seen(Message.COMMAND_LONG)
    polls = sum(each.frame.payload == crowd.POLL.payload for each in commands)
    note("guests' polls that went up", polls)
    rig.result.expect("guests were served", polls > 0)


def judge_usage(rig: Rig, samples: list[Usage]) -> None:
    """The first quarter is left out, in which buffers and tables fill to their limits."""
    quarter = max(1, len(samples) // 4)
    early, late = samples[quarter : 2 * quarter] or samples, samples[-quarter:]
    memory = [max(each.megabytes for each in part) for part in (early, late)]
    descriptors = [max(each.descriptors for each in part) for part in (early, late)]
    rig.result.note("memory at the end, MB", memory[1])
    rig.result.note("growth of memory, MB", memory[1] - memory[0], MEMORY_GROWTH_MB)
    rig.result.note("descriptors at the end", descriptors[1])
    rig.result.note("growth of descriptors", descriptors[1] - descriptors[0], DESCRIPTOR_GROWTH)


def judge_log(rig: Rig, pilot: Station) -> None:
    refused = {(each.message, each.payload) for each in crowd.REFUSED}
    frames = mavtower_of(rig).recorded_frames()
    found = sum((frame.message, frame.payload) in refused for frame in frames)
    rig.result.note("refused frames in the log", found, at_most=0)
    polls = sum(frame.payload == crowd.POLL.payload for frame in frames)
    rig.result.note("guests' polls in the log", polls)
    unrecorded = numbered_commands(pilot.sent).keys() - {frame.payload for frame in frames}
    rig.result.note("commands missing from the log", len(unrecorded), at_most=0)


async def soak(rig: Rig) -> None:
    router, radio = mavtower_of(rig), Radio()
    router.more_links += [
        f"{kind} {{ name {kind}_{access}; port {port}; address {LOOPBACK}; access {access}; }}"
        for kind in ("tcp", "udp")
        for access, port in crowd.PORTS.items()
    ]
    aircraft, pilot = rig.add_aircraft(radio), rig.add_station()
    errands.fill_card(aircraft)
    rig.start_router()
    pilot.start(crowd.PILOT)
    # The simulated battery would not last.
    await rig.boot(aircraft, {"BATT_MONITOR": 0})
    await rig.connect(pilot)
    await piloting.take_off(aircraft, pilot)
    pilot.type("module load wp; module load rc; rc 3 1500")

    guests = rig.add_program("guests")
    guests.start(sys.executable, "-B", crowd.__file__)
    judge, samples = Judge(rig), [Usage.of(router.process)]
    # A pass over all that the taps have kept would hold the radio up.
    gc.disable()
    stalls: list[tuple[float, float]] = []
    outcomes: list[bool] = []
    work = [
        asyncio.create_task(piloting.send_commands(pilot, sys.maxsize, COMMAND_INTERVAL)),
        asyncio.create_task(run_errands(pilot, outcomes)),
        asyncio.create_task(watch_stalls(stalls)),
    ]
    with (rig.setup.folder / "usage.txt").open("w", buffering=1) as history:
        while (seconds := time.monotonic() - judge.since) < rig.setup.seconds:
            await asyncio.sleep(SAMPLE_INTERVAL)
            samples.append(Usage.of(router.process))
            print(f"{seconds:.0f} s: {samples[-1]}", file=history)
    for task in work:
        task.cancel()
    note = rig.result.note
    used = samples[-1].processor_seconds - samples[0].processor_seconds
    note("the router's share of a core, %", 100 * used / seconds)
    note("the guests' share of a core, %", 100 * Usage.of(guests).processor_seconds / seconds)
    rig.result.expect("it is still flying", aircraft.is_armed and aircraft.height > 2)
    positions = pilot.received.seen(Message.GLOBAL_POSITION_INT, judge.since)
    note("positions a second at the pilot, of 4", len(positions) / seconds)
    note("the pilot's transfers", len(outcomes))
    note("transfers that failed", outcomes.count(False), at_most=0)

    pilot.type("module unload rc")
    await asyncio.sleep(3)  # The log is written once a second.
    await judge.as_a_wire(gap_at_most=None)
    judge_delays(rig, pilot, radio, stalls)
    judge_uplink(rig, pilot, radio)
    judge_usage(rig, samples)
    judge_log(rig, pilot)
