"""ArduCopter's simulator build, watched on a USB port that no router sees."""

from __future__ import annotations

import enum
import math
import struct
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from frames import Message, encode
from links import Link
from process import Process
from sockets import UartEnd
from tap import Tap

PARAMETERS = Path(__file__).with_name("copter.parm")
HOME_LATITUDE, HOME_LONGITUDE = 47.0, 8.0
METRES_PER_DEGREE = 111_320
ARMED = 0x80
SIGNING_EPOCH, SIGNING_TICKS_PER_SECOND = 1_420_070_400, 100_000

# Port 0 takes unsigned frames whatever the key, and ports 3 and 4 have the GPS receivers.
USB_PORT, LINK_PORTS, CABLE_PORT, UNUSED_PORTS = 0, (1, 2), 5, (6, 7, 8)
CABLE_BAUD_RATE = 115200


class Mode(enum.IntEnum):
    STABILIZE = 0
    ALT_HOLD = 2
    GUIDED = 4
    RTL = 6
    BRAKE = 17
    FOLLOW = 23


class Aircraft:
    def __init__(self, firmware: Path, folder: Path, system: int, links: Sequence[Link]) -> None:
        self.system = system
        self.links = links
        self.process = Process(folder)
        self.usb = Tap()
        self.cable: UartEnd | None = None
        self._firmware = firmware
        self._usb_end = UartEnd(self.usb.add)

    def power_on(self, parameters: Mapping[str, float] | None = None) -> None:
        settings: dict[str, float] = {"SYSID_THISMAV": self.system, **(parameters or {})}
        devices = dict.fromkeys((*LINK_PORTS, CABLE_PORT, *UNUSED_PORTS), "none")
        devices[USB_PORT] = self._usb_end.device
        wired = [
            (n, link.uart, link.baud_rate) for n, link in zip(LINK_PORTS, self.links, strict=False)
        ]
        if self.cable:
            wired.append((CABLE_PORT, self.cable, CABLE_BAUD_RATE))
        settings |= {f"SERIAL{port}_PROTOCOL": -1 for port in LINK_PORTS}
        for port, uart, baud_rate in wired:
            devices[port] = uart.device
            settings |= {f"SERIAL{port}_PROTOCOL": 2, f"SERIAL{port}_BAUD": baud_rate // 1000}

        defaults = self.process.folder / "defaults.parm"
        lines = "".join(f"{name} {value}\n" for name, value in settings.items())
        defaults.write_text(PARAMETERS.read_text() + lines)
        latitude = HOME_LATITUDE + (self.system - 1) * 10 / METRES_PER_DEGREE
        self.process.start(
            self._firmware,
            *("--model", "+", "--speedup", "1", "--instance", str(self.system)),
            *("--home", f"{latitude},{HOME_LONGITUDE},400,0", "--defaults", defaults),
            *(f"--serial{port}={device}" for port, device in devices.items()),
        )

    def power_off(self) -> None:
        self.process.stop()

    def store_key(self, key: bytes, age_seconds: float) -> None:
        """Store a signing key over USB, as if that had been done some time ago."""
        stamp = int((time.time() - age_seconds - SIGNING_EPOCH) * SIGNING_TICKS_PER_SECOND)
        payload = struct.pack("<Q2B", stamp, self.system, 1) + key
        self._usb_end.send(encode(Message.SETUP_SIGNING, (250, 1), 0, payload))

    def said(self, text: str, since: float = 0) -> list[float]:
        """Return the times of the status texts that hold this one."""
        texts = self.usb.seen(Message.STATUSTEXT, since, self.system)
        return [each.time for each in texts if text in each.frame.text]

    def failsafes(self, since: float) -> list[float]:
        cleared = self.said("GCS Failsafe Cleared", since)
        return [each for each in self.said("GCS Failsafe", since) if each not in cleared]

    @property
    def signs(self) -> bool:
        heartbeat = self.usb.last(Message.HEARTBEAT, self.system)
        return heartbeat is not None and heartbeat.is_signed

    @property
    def mode(self) -> int:
        return self._latest(Message.HEARTBEAT, "<I")

    @property
    def is_armed(self) -> bool:
        return bool(self._latest(Message.HEARTBEAT, "<6xB") & ARMED)

    @property
    def uptime(self) -> float:
        return self._latest(Message.GLOBAL_POSITION_INT, "<I") / 1000

    @property
    def height(self) -> float:
        return self._latest(Message.GLOBAL_POSITION_INT, "<16xi") / 1000

    @property
    def place(self) -> tuple[float, float]:
        """Return the metres north and east of the first aircraft's home."""
        north = self._latest(Message.GLOBAL_POSITION_INT, "<4xi") / 1e7 - HOME_LATITUDE
        east = self._latest(Message.GLOBAL_POSITION_INT, "<8xi") / 1e7 - HOME_LONGITUDE
        east *= math.cos(math.radians(HOME_LATITUDE))
        return north * METRES_PER_DEGREE, east * METRES_PER_DEGREE

    def _latest(self, message: Message, layout: str) -> int:
        frame = self.usb.last(message, self.system)
        return frame.fields(layout)[0] if frame else 0
