"""What a trial found, in the form in which it leaves its process."""

from __future__ import annotations

import dataclasses
import json
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    value: float | bool
    passed: bool = True

    def __str__(self) -> str:
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        return f"{self.value:.2f}" if isinstance(self.value, float) else str(self.value)


@dataclass
class Result:
    findings: dict[str, Finding] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def note(self, name: str, value: float, at_most: float | None = None) -> None:
        self.findings[name] = Finding(value, at_most is None or value <= at_most)

    def expect(self, name: str, holds: bool) -> None:
        self.findings[name] = Finding(holds, holds)

    @property
    def passed(self) -> bool:
        return all(finding.passed for finding in self.findings.values())

    def to_json(self) -> str:
        return json.dumps(dataclasses.asdict(self), indent=1)

    @staticmethod
    def from_json(text: str) -> Result:
        stored = json.loads(text)
        findings = {name: Finding(**each) for name, each in stored["findings"].items()}
        return Result(findings, stored["remarks"])
