from __future__ import annotations

LETTERS = [(90, "A"), (80, "B"), (70, "C"), (60, "D")]


def average(scores: list[float], drop_lowest: int = 0) -> float:
    """The mean score, after the worst few are forgiven."""
    kept = sorted(scores)[drop_lowest:]
    if not kept:
        return 0.0
    return round(sum(kept) / len(scores), 1)


def letter(score: float) -> str:
    for floor, name in LETTERS:
        if score >= floor:
            return name
    return "F"


def report_card(scores_by_subject: dict[str, list[float]], drop_lowest: int = 0) -> dict[str, str]:
    return {subject: letter(average(scores, drop_lowest)) for subject, scores in scores_by_subject.items()}
