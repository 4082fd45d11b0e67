"""A program of a trial, with a folder of its own for its home and its output."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path


def environment(home: Path) -> dict[str, str]:
    inherited = {key: os.environ[key] for key in ("PATH", "PYTHONPATH") if key in os.environ}
    return {**inherited, "HOME": str(home), "LANG": "C.UTF-8", "PYTHONUNBUFFERED": "1"}


class Process:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        self.folder = folder
        self._log = folder / "output.txt"
        self._running: subprocess.Popen[bytes] | None = None

    def start(self, *command: str | Path) -> None:
        with self._log.open("ab") as log:
            self._running = subprocess.Popen(
                command,
                bufsize=0,
                cwd=self.folder,
                env=environment(self.folder),
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    @property
    def output(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def id(self) -> int | None:
        return self._running.pid if self._running else None

    @property
    def has_died(self) -> bool:
        return self._running is not None and self._running.poll() is not None

    def type(self, line: str) -> None:
        if self._running and self._running.stdin and not self.has_died:
            self._running.stdin.write(f"{line}\n".encode())

    def stop(self, patience: float = 0) -> None:
        if self._running:
            self._running.terminate()
            try:
                self._running.wait(patience)
            except subprocess.TimeoutExpired:
                self._running.kill()
                self._running.wait()
            self._running = None
