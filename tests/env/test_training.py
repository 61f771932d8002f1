import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/train_agent.py"


def test_the_example_agent_learns_to_beat_random_play():
    done = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True, check=True)
    found = re.search(r"against random play: (.*)% \((.*)% to (.*)%\)", done.stdout)
    share, low, high = map(float, found.groups())
    assert 70 < low < share < high
