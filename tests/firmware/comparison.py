"""Sets the two routers' results side by side."""

from __future__ import annotations

from collections.abc import Mapping

from results import Result

Results = Mapping[str, Mapping[str, Result]]


def cell(result: Result, name: str) -> str:
    if (finding := result.findings.get(name)) is None:
        return ""
    return str(finding) if finding.passed else f"**{finding}**"


def table(results: Results) -> str:
    """Return Markdown for results by scenario and router. What misses a criterion is bold."""
    routers = list(next(iter(results.values())))
    rows = [["Scenario", "Finding", *routers]]
    remarks = []
    for scenario, by_router in results.items():
        trials = by_router.values()
        rows.append([scenario, "", *("passed" if each.passed else "**FAILED**" for each in trials)])
        for name in dict.fromkeys(name for each in trials for name in each.findings):
            rows.append(["", name, *(cell(each, name) for each in trials)])
        for router, result in by_router.items():
            remarks += [f"- {scenario}, {router}: {remark}" for remark in result.remarks]

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]
    return "\n".join([*lines, "", *remarks])
