"""The manual's examples run, and the package is as small as it says."""

import doctest
import importlib.metadata
from pathlib import Path

import knightmeet
from knightmeet import Board, Flow, Meeting, Plan, Route, Router, Tour, Unit

MANUAL = Path(__file__).parents[3] / "docs/python.md"


def test_the_manuals_examples():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_the_page_for_a_registry_is_true_and_has_no_links():
    page = Path(__file__).parents[1] / "README.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 4)
    assert "](" not in page.read_text(encoding="utf-8")


def test_the_packages_example():
    assert doctest.testmod(knightmeet) == (0, 2)


def test_the_manual_names_everything_public():
    text = MANUAL.read_text(encoding="utf-8")
    types = [Board, Flow, Meeting, Plan, Route, Router, Tour, Unit]
    names = [name for each in [knightmeet, *types] for name in dir(each) if name[0] != "_"]
    assert [name for name in names if name not in text] == []


def test_the_version_is_the_distributions():
    assert knightmeet.__version__ == importlib.metadata.version("knightmeet")
