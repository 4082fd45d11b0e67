"""The ends at which the models meet the real programs, all on loopback."""

from __future__ import annotations

import asyncio
import contextlib
import os
import socket
import tty
from collections.abc import Callable

from frames import Frame, Splitter

LOOPBACK = "127.0.0.1"
READ_BYTES = 65536

Receiver = Callable[[Frame], None]


class UdpEnd:
    """Sends one frame a datagram: to the port given, or else to whoever spoke last."""

    def __init__(self, receive: Receiver, port: int = 0, peer_port: int = 0) -> None:
        self._receive = receive
        self._peer_port = peer_port
        self._socket = socket.socket(type=socket.SOCK_DGRAM | socket.SOCK_NONBLOCK)
        self._socket.bind((LOOPBACK, port))
        self.port: int = self._socket.getsockname()[1]
        asyncio.get_running_loop().add_reader(self._socket, self._read)

    def send(self, data: bytes) -> None:
        if self._peer_port:
            self._socket.sendto(data, (LOOPBACK, self._peer_port))

    def close(self) -> None:
        asyncio.get_running_loop().remove_reader(self._socket)
        self._socket.close()

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            while True:
                data, (_, self._peer_port) = self._socket.recvfrom(READ_BYTES)
                for frame in Splitter().split(data):
                    self._receive(frame)


class PtyEnd:
    """A serial port for the router to open."""

    def __init__(self, receive: Receiver) -> None:
        self._receive = receive
        self._splitter = Splitter()
        # The device stays open here too, or reads would fail until the router has opened it.
        self._master, device = os.openpty()
        tty.setraw(device)
        self.device = os.ttyname(device)
        os.set_blocking(self._master, False)
        asyncio.get_running_loop().add_reader(self._master, self._read)

    def send(self, data: bytes) -> None:
        with contextlib.suppress(BlockingIOError):
            os.write(self._master, data)

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            for frame in self._splitter.split(os.read(self._master, READ_BYTES)):
                self._receive(frame)


class UartEnd:
    """A serial port of the firmware, which dials it anew at each boot."""

    def __init__(self, receive: Receiver) -> None:
        self._receive = receive
        self._splitter = Splitter()
        self._line: socket.socket | None = None
        self._listener = socket.create_server((LOOPBACK, 0))
        self.device = f"tcpclient:{LOOPBACK}:{self._listener.getsockname()[1]}"
        asyncio.get_running_loop().add_reader(self._listener, self._accept)

    def send(self, data: bytes) -> None:
        if self._line:
            with contextlib.suppress(ConnectionError, BlockingIOError):
                self._line.send(data)

    def _accept(self) -> None:
        self._hang_up()
        self._line, _ = self._listener.accept()
        self._line.setblocking(False)
        self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._splitter = Splitter()
        asyncio.get_running_loop().add_reader(self._line, self._read, self._line)

    def _hang_up(self) -> None:
        if self._line:
            asyncio.get_running_loop().remove_reader(self._line)
            self._line.close()
            self._line = None

    def _read(self, line: socket.socket) -> None:
        try:
            data = line.recv(READ_BYTES)
        except ConnectionError:
            data = b""
        if not data:
            self._hang_up()
        for frame in self._splitter.split(data):
            self._receive(frame)
