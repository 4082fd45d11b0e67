"""Waits for conditions, and notices when the computer was too busy for a fair trial."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable

POLL_SECONDS = 0.05


class Missed(Exception):
    """Something that the rest of a scenario depends on did not happen."""


async def happens(condition: Callable[[], object], within: float) -> bool:
    deadline = time.monotonic() + within
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(POLL_SECONDS)
    return True


async def until(what: str, condition: Callable[[], object], within: float) -> None:
    if not await happens(condition, within):
        raise Missed(f"waited {within:g} s for {what}")


class StallWatch:
    """Keeps the longest time for which this process was late, and the links with it."""

    def __init__(self) -> None:
        self.longest = 0.0
        self._check(time.monotonic())

    def _check(self, due: float) -> None:
        now = time.monotonic()
        self.longest = max(self.longest, now - due)
        asyncio.get_running_loop().call_later(POLL_SECONDS, self._check, now + POLL_SECONDS)
