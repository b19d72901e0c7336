import sys
from pathlib import Path

# So that unittest finds the package without an install.
sys.path.insert(0, str(Path(__file__).parent.parent / "src"))
