"""The README's example runs, and its picture is the one that it makes."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_example_gives_the_places_and_the_picture():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    [example] = re.findall(r"^```python\n(.*?)^```", readme, re.M | re.S)
    checked, claims = re.subn(r"(.*)  # (.*)", r"assert \1 == \2", example)
    assert claims == 1
    names = {}
    exec(checked, names)
    assert names["clinics"].svg() == (ROOT / "examples/clinics.svg").read_text(encoding="utf-8")
