"""Flies one scenario through one router, in a process and a network namespace of its own."""

from __future__ import annotations

import asyncio
import os
import pickle
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import scenarios
from results import Result
from rig import Rig, Setup
from router import MavlinkRouter, Mavtower
from waiting import Missed, StallWatch

RAN_TO_ITS_END = "ran to its end"
NOTABLE_STALL_SECONDS = 0.25


@dataclass(frozen=True)
class Trial:
    scenario: str
    setup: Setup
    router: Path
    profile: Path | None  # mavlink-router has none.

    def run(self) -> Result:
        self.setup.folder.mkdir(parents=True)
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        enter = "import trial; trial.main()"
        process = subprocess.run(
            ["unshare", "--net", *as_root, sys.executable, "-B", "-c", enter],
            cwd=Path(__file__).parent,
            input=pickle.dumps(self),
            capture_output=True,
        )
        if process.returncode == 0 and not process.stderr:
            result = Result.from_json(process.stdout.decode())
        else:
            result = Result(remarks=[process.stderr.decode()])
            result.expect(RAN_TO_ITS_END, False)
        (self.setup.folder / "result.json").write_text(result.to_json())
        return result

    async def fly(self) -> Result:
        folder = self.setup.folder / "router"
        rig = Rig(
            self.setup,
            Mavtower(self.router, folder, self.profile)
            if self.profile
            else MavlinkRouter(self.router, folder),
        )
        stalls = StallWatch()
        try:
            await scenarios.ALL[self.scenario](rig)
        except Missed as missed:
            rig.result.expect(RAN_TO_ITS_END, False)
            rig.result.remarks.append(str(missed))
        finally:
            rig.stop()
        if stalls.longest > NOTABLE_STALL_SECONDS:
            rig.result.remarks.append(f"a busy computer held the links for {stalls.longest:.2f} s")
        return rig.result


def main() -> None:
    """Continue Trial.run inside the namespace."""
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    trial: Trial = pickle.load(sys.stdin.buffer)
    print(asyncio.run(trial.fly()).to_json())
