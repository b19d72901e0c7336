"""The end of each `sitecustomize.py` of dbg's. It runs that of the project or the system, which dbg's has hidden."""

import os
import sys

sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != os.path.dirname(os.path.abspath(__file__))]
_ours = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError as _error:
    if __name__ not in str(_error):
        raise
finally:
    # The import that is running this file expects to find a module under its name.
    sys.modules.setdefault(__name__, _ours)
