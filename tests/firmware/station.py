"""MAVProxy, driven through its console, with a tap in each direction of its link."""

from __future__ import annotations

import itertools
import re
import time
from collections.abc import Callable
from pathlib import Path

from frames import Address, Frame
from process import Process
from sockets import LOOPBACK, UdpEnd
from tap import Tap
from waiting import until

MAVPROXY_ADDRESS = (255, 230)
# Of MAVProxy's default modules, "terrain" would download maps. "param" and "wp" send requests of
# their own, so only the scenarios that need them load them.
MODULES = "signing,ftp,arm,mode,cmdlong"
STREAM_HERTZ = 4
MAV_CMD_USER_1 = 31010
# It is no Message, since chance spares those.
FILE_TRANSFER_PROTOCOL = 110


class Station:
    _numbers = itertools.count(1)

    def __init__(self, mavproxy: Path, folder: Path, send: Callable[[bytes], None]) -> None:
        self.process = Process(folder)
        self.sent = Tap()
        self.received = Tap()
        self.file_requests: list[float] = []
        self._mavproxy = mavproxy
        self._send = send
        self._end = UdpEnd(self._from_mavproxy)
        self._unused_rates = itertools.cycle((1, 2))

    def start(self, address: Address = MAVPROXY_ADDRESS) -> None:
        self.process.start(
            self._mavproxy,
            f"--master=udpout:{LOOPBACK}:{self._end.port}",
            f"--source-system={address[0]}",
            f"--source-component={address[1]}",
            f"--default-modules={MODULES}",
            "--dialect=ardupilotmega",
            "--streamrate=-1",
            # Its log writer and its short waits would take more processor time than the firmware.
            "--no-state",
            "--cmd=set select_timeout 0.03",
        )

    def receive(self, frame: Frame) -> None:
        self.received.add(frame)
        self._end.send(frame.data)

    def type(self, line: str) -> None:
        self.process.type(line)

    async def ask(self, line: str, answer: str, within: float) -> re.Match[str]:
        """Type a line, and wait until the console shows what matches the answer."""
        start, pattern = len(self.process.output), re.compile(answer)
        self.type(line)
        await until(
            f"an answer to '{line}'", lambda: pattern.search(self.process.output, start), within
        )
        return next(pattern.finditer(self.process.output, start))

    async def detect(self, system: int) -> None:
        detected = f"Detected vehicle {system}:1"
        await until(f"MAVProxy to find {system}.1", lambda: detected in self.process.output, 30)

    def request_streams(self, hertz: int = STREAM_HERTZ) -> None:
        """Ask now, and then every 15 s."""
        # MAVProxy asks at once when a rate changes, even that of a link that it does not have.
        self.type(f"set streamrate {hertz}; set streamrate2 {next(self._unused_rates)}")

    def send_numbered_command(self) -> None:
        """Send a command that is like no other, and that the firmware only acknowledges."""
        self.type(f"long {MAV_CMD_USER_1} {next(self._numbers)}")

    def provoke_text(self) -> None:
        """Ask for a mode that does not exist, which the firmware names in a text on all ports."""
        self.type(f"mode {130 + next(self._numbers) % 100}")

    async def packet_counts(self) -> tuple[int, int]:
        """Return how many frames MAVProxy counts as received, and as lost."""
        counts = await self.ask("link", r"\((\d+) packets, .* (\d+) lost,", within=5)
        return int(counts[1]), int(counts[2])

    def _from_mavproxy(self, frame: Frame) -> None:
        self.sent.add(frame)
        if frame.message == FILE_TRANSFER_PROTOCOL:
            self.file_requests.append(time.monotonic())
        self._send(frame.data)
