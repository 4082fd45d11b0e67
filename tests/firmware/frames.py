"""As much MAVLink as it takes to watch a link, and to speak as a radio."""

from __future__ import annotations

import enum
import struct
from dataclasses import dataclass

MAGIC_V1, MAGIC_V2 = 0xFE, 0xFD
HEADER_BYTES = {MAGIC_V1: 6, MAGIC_V2: 10}
CHECKSUM_BYTES, SIGNATURE_BYTES = 2, 13
SIGNED = 1

Address = tuple[int, int]


class Message(enum.IntEnum):
    HEARTBEAT = 0
    GLOBAL_POSITION_INT = 33
    MISSION_REQUEST_LIST = 43
    MISSION_COUNT = 44
    MISSION_ACK = 47
    REQUEST_DATA_STREAM = 66
    COMMAND_LONG = 76
    COMMAND_ACK = 77
    RADIO_STATUS = 109
    STATUSTEXT = 253
    SETUP_SIGNING = 256


CRC_EXTRA = {Message.RADIO_STATUS: 185, Message.SETUP_SIGNING: 71}


@dataclass(frozen=True, slots=True)
class Frame:
    data: bytes
    message: int
    source: Address
    sequence: int
    payload: bytes

    def fields(self, layout: str) -> tuple[int, ...]:
        """Return integer fields, with the zeros restored that MAVLink 2 leaves out."""
        return struct.unpack_from(layout, self.payload.ljust(struct.calcsize(layout), b"\0"))

    @property
    def is_signed(self) -> bool:
        return self.data[0] == MAGIC_V2 and bool(self.data[2] & SIGNED)

    @property
    def text(self) -> str:
        """Return the text of a STATUSTEXT."""
        return self.payload[1:51].split(b"\0")[0].decode(errors="replace")


def frame_at(data: bytes, start: int) -> Frame | None:
    """Return the frame whose magic byte is at start, or None if it is not whole yet."""
    header = data[start : start + HEADER_BYTES[data[start]]]
    if len(header) < HEADER_BYTES[data[start]]:
        return None
    payload_start = start + len(header)
    end = payload_start + header[1] + CHECKSUM_BYTES
    if header[0] == MAGIC_V2:
        end += SIGNATURE_BYTES if header[2] & SIGNED else 0
        sequence, system, component = header[4:7]
        message = int.from_bytes(header[7:], "little")
    else:
        sequence, system, component, message = header[2:]
    if end > len(data):
        return None
    payload = data[payload_start : payload_start + header[1]]
    return Frame(data[start:end], message, (system, component), sequence, payload)


class Splitter:
    """Cuts a stream into frames. It checks no checksums, since the links damage no bytes."""

    def __init__(self) -> None:
        self._rest = b""

    def split(self, more: bytes) -> list[Frame]:
        data, start, frames = self._rest + more, 0, []
        while start < len(data):
            if data[start] not in HEADER_BYTES:
                start += 1
            elif frame := frame_at(data, start):
                frames.append(frame)
                start += len(frame.data)
            else:
                break
        self._rest = data[start:]
        return frames


def split_tlog(data: bytes) -> list[Frame]:
    timestamp_bytes = 8
    frames, start = [], timestamp_bytes
    while start < len(data) and (frame := frame_at(data, start)):
        frames.append(frame)
        start += len(frame.data) + timestamp_bytes
    return frames


def encode(message: Message, source: Address, sequence: int, payload: bytes) -> bytes:
    """Return an unsigned MAVLink 2 frame."""
    return encode_any(message, CRC_EXTRA[message], source, sequence, payload)


def encode_any(message: int, extra: int, source: Address, sequence: int, payload: bytes) -> bytes:
    body = bytes([len(payload), 0, 0, sequence % 256, *source])
    body += message.to_bytes(3, "little") + payload
    crc = 0xFFFF
    for byte in body + bytes([extra]):
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0x8408 if crc & 1 else 0)
    return bytes([MAGIC_V2]) + body + crc.to_bytes(2, "little")
