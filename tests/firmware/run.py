#!/usr/bin/env python3
"""Fly ArduCopter and MAVProxy through mavtower and mavlink-router, over modelled links.

Prints a table, and exits with 1 if mavtower misses a criterion. Linux only.
docs/firmware-trials.md describes the links and the scenarios.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import comparison
import scenarios
from results import Result
from rig import Setup
from trial import Trial

PROFILE = Path(__file__).resolve().parents[2] / "resources" / "profile.conf"
MAVTOWER, MAVLINK_ROUTER = "mavtower", "mavlink-router"


def existing_file(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is no file")
    return Path(text).absolute()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("scenario", nargs="*", help=f"of {', '.join(scenarios.ALL)}; default: all but the last 3")
    add("--firmware", type=existing_file, required=True, help="the simulator build, arducopter")
    add("--mavproxy", type=existing_file, required=True, help="mavproxy.py")
    add("--mavtowerd", type=existing_file, help="with mavtowerctl beside it")
    add("--mavlink-routerd", type=existing_file)
    add("--profile", type=existing_file, default=PROFILE, help="the file with mavtower's rules")
    add("--jobs", type=int, default=4, help="trials at a time (%(default)s)")
    add("--seconds", type=float, default=1200, help="of healthy-ports and soak (%(default)s)")
    add("--cuts", type=int, default=40, help="cuts in many-cuts (%(default)s)")
    add("--logs", type=Path, help="where to make the folder of all programs' logs")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenario) - set(scenarios.ALL):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    if not (arguments.mavtowerd or arguments.mavlink_routerd):
        parser.error("give --mavtowerd, --mavlink-routerd or both")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    logs = Path(tempfile.mkdtemp(prefix="firmware-trials-", dir=arguments.logs)).absolute()
    print(f"Logs are in {logs}", file=sys.stderr)
    programs = {MAVTOWER: arguments.mavtowerd, MAVLINK_ROUTER: arguments.mavlink_routerd}
    routers = [router for router, program in programs.items() if program]

    def run(scenario: str, router: str) -> Result:
        folder = logs / scenario / router
        setup = Setup(
            arguments.firmware, arguments.mavproxy, folder, arguments.seconds, arguments.cuts
        )
        profile = arguments.profile if router == MAVTOWER else None
        started = time.monotonic()
        result = Trial(scenario, setup, programs[router], profile).run()
        verdict = "passed" if result.passed else "FAILED"
        seconds = time.monotonic() - started
        print(f"{scenario}, {router}: {verdict} in {seconds:.0f} s", file=sys.stderr)
        return result

    pool = ThreadPoolExecutor(arguments.jobs)
    try:
        pending = {
            scenario: {router: pool.submit(run, scenario, router) for router in routers}
            for scenario in dict.fromkeys(arguments.scenario or scenarios.ORDINARY)
        }
        results = {
            scenario: {router: future.result() for router, future in futures.items()}
            for scenario, futures in pending.items()
        }
    finally:
        pool.shutdown(cancel_futures=True)
    print(comparison.table(results))
    judged = [each[MAVTOWER] for each in results.values() if MAVTOWER in each]
    return 0 if all(result.passed for result in judged) else 1


if __name__ == "__main__":
    sys.exit(main())
