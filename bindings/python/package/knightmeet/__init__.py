"""Where should pieces on a board meet, and how does each get there?

>>> import knightmeet
>>> knightmeet.meet(["b2", "d3", "f4"])
Meeting(square=(3, 2), name='d3', cost=2, objective='total')

A square is a name or `(x, y)`, and an array is indexed `[y, x]`.
"""

from knightmeet import _native
from knightmeet._board import Board, Trip
from knightmeet._native import NoAnswerError, RefusedError
from knightmeet._questions import Router, batch, distances, flow, heat_map, meet, path, tour
from knightmeet._results import Flow, Leg, Meeting, Plan, Route, TimedRoute, Tour
from knightmeet._unit import Unit

__all__ = [
    "Board",
    "Flow",
    "Leg",
    "Meeting",
    "NoAnswerError",
    "Plan",
    "RefusedError",
    "Route",
    "Router",
    "TimedRoute",
    "Tour",
    "Trip",
    "Unit",
    "batch",
    "distances",
    "flow",
    "heat_map",
    "meet",
    "path",
    "tour",
]
__version__: str = _native.VERSION

# Pickles and tracebacks name the public module, so that the private ones may move.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name
