"""The script that a sandbox loads first in every Python process of a probed run."""

import os

if "DBG_PROBE_PLAN" in os.environ and os.path.exists(os.environ["DBG_PROBE_PLAN"]):
    from _dbg_probe.install import install

    install()
