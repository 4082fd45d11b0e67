"""The criteria that the scenarios share."""

from __future__ import annotations

import asyncio
import time
from collections import Counter

import measures
from frames import Message
from rig import Rig
from router import Mavtower

POSITION_SECONDS = 1.0
LOSS_PERCENT = 3.0
# What was sent last needs this long to cross a link.
SETTLE_SECONDS = 1.0


class Judge:
    """Judges the time from its making to the call of a criterion."""

    def __init__(self, rig: Rig) -> None:
        self.since = time.monotonic()
        self._since_unix_time = time.time()
        self._rig = rig
        self._result = rig.result

    async def as_a_wire(self, gap_at_most: float | None = POSITION_SECONDS) -> None:
        await asyncio.sleep(SETTLE_SECONDS)
        self.commands_arrived_once()
        self.positions_arrived(gap_at_most)
        self.no_failsafe()

    def commands_arrived_once(self) -> None:
        sent = measures.count_commands(
            each
            for station in self._rig.stations
            for each in station.sent.seen(Message.COMMAND_LONG, self.since)
        )
        arrived = measures.count_commands(
            each
            for aircraft in self._rig.aircraft
            for link in aircraft.links
            for each in link.up.delivered.seen(Message.COMMAND_LONG, self.since)
            if each.frame.fields("<30xB")[0] == aircraft.system
        )
        if sent:
            self._result.note("commands sent", sent.total())
            self._result.note("commands lost", (sent - arrived).total(), at_most=0)
            self._result.note("surplus copies of commands", (arrived - sent).total(), at_most=0)

    def positions_arrived(self, gap_at_most: float | None) -> None:
        position, now = Message.GLOBAL_POSITION_INT, time.monotonic()
        gaps, waits = [], []
        for aircraft in self._rig.aircraft:
            offered = [
                (each.time, each.frame.fields("<I")[0])
                for link in aircraft.links
                for each in link.down.delivered.seen(position, self.since, aircraft.system)
            ]
            for station in self._rig.stations:
                sightings = station.received.seen(position, self.since, aircraft.system)
                received = [each.time for each in sightings]
                gaps.append(measures.longest_gap(received, self.since, now))
                shown = [(each.time, each.frame.fields("<I")[0]) for each in sightings]
                waits.append(measures.longest_wait(offered, shown, now))
        self._result.note("longest gap in positions, s", max(gaps), gap_at_most)
        self._result.note("positions withheld by the router, s", max(waits), POSITION_SECONDS)

    def no_failsafe(self) -> None:
        count = sum(len(aircraft.failsafes(self.since)) for aircraft in self._rig.aircraft)
        self._result.note("failsafes caused", count, at_most=0)

    def texts_arrived_once(self) -> None:
        """Judge the texts that Station.provoke_text asked for."""
        said, shown = (
            Counter(
                each.frame.text
                for each in tap.seen(Message.STATUSTEXT, self.since)
                if each.frame.text.startswith("No such mode")
            )
            for tap in (self._rig.aircraft[0].usb, self._rig.stations[0].received)
        )
        self._result.expect("the aircraft sent texts", bool(said))
        self._result.note("texts lost", (said - shown).total(), at_most=0)
        self._result.note("surplus copies of texts", (shown - said).total(), at_most=0)

    def commands_were_acknowledged(self) -> None:
        """The firmware is silent on a command whose signature it refuses, though it arrived."""
        station, aircraft = self._rig.stations[0], self._rig.aircraft[0]
        sent = station.sent.seen(Message.COMMAND_LONG, self.since)
        answers = station.received.seen(Message.COMMAND_ACK, self.since, aircraft.system)
        self._result.note("commands unanswered", max(0, len(sent) - len(answers)), at_most=0)

    def events(self, kind: str) -> list[str] | None:
        """Return the texts of the router's events of one kind, if it keeps any."""
        if not isinstance(self._rig.router, Mavtower):
            return None
        events = self._rig.router.events()
        return [e.text for e in events if e.kind == kind and e.unix_time >= self._since_unix_time]

    def no_events(self, kind: str, name: str) -> None:
        if (texts := self.events(kind)) is not None:
            self._result.note(name, len(texts), at_most=0)
            self._result.remarks += texts[:2]

    def no_alerts(self) -> None:
        self.no_events("alert_raised", "alerts")

    def no_failovers(self) -> None:
        self.no_events("failover", "failovers")
