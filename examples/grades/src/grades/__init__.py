"""Turns a term's scores into a report card."""

from grades.report import average, letter, report_card

__all__ = ["average", "letter", "report_card"]
