"""The debugger's agent inside a Python program. It speaks protocol.ts, and uses only the standard library."""
