"""Watches tests from inside a Python process, and writes the journal that `protocol.ts` describes."""
