"""Lists of pieces, from files and from data frames."""

import pytest

from knightmeet import Board, Unit, flow, meet

pd = pytest.importorskip("pandas", exc_type=ImportError)


def starts(meeting):
    return [(route.piece, route.start) for route in meeting.routes]


def test_a_frame_is_read_by_the_names_of_its_columns():
    frame = pd.DataFrame({"name": ["#1", "Bo, Jr"], "y": [1, 2], "x": [1.0, 3.0]})
    for pieces in [frame, frame[["x", "y"]], frame[["y", "x"]], pd.DataFrame([[1, 1], [3, 2]])]:
        assert starts(meet(pieces)) == [("knight", (1, 1)), ("knight", (3, 2))]
    assert flow(frame).goals == [(1, 1), (3, 2)]
    assert meet("a1", among=frame).square == (3, 2)


def test_a_frame_gives_kinds_and_weights():
    frame = pd.DataFrame({"square": ["a1", (7, 7)], "kind": [None, "king"], "weight": [9, 1]})
    assert starts(meet(frame, piece="wazir")) == [("wazir:weight=9", (0, 0)), ("king", (7, 7))]


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"r": [5], "c": [2]}, "columns={NAME: 'x', NAME: 'y'} to Board.read_list"),
        ({"robot": ["A1"], "place": ["b2"]}, 'columns={"NAME": "square"}'),
        ({"place": ["b2"]}, "do not give the place"),
        ({"x": [1, None], "y": [1, 2]}, "this row has no x"),
        ({"x": [1.5], "y": [1]}, "`1.5` is not a whole number"),
    ],
)
def test_a_frame_is_never_guessed_at(columns, words):
    with pytest.raises(ValueError, match=words):
        meet(pd.DataFrame(columns))


def test_a_list_with_roles_for_its_columns(tmp_path):
    file = tmp_path / "villages.csv"
    file.write_bytes(b"Census\nname;r;c;people\nZo\xeb;5;2;40\n")
    board = Board().with_units([Unit("cart", "wazir")])
    roles = {"r": "y", "c": "x", "people": "weight"}
    with pytest.warns(UserWarning, match="skipped line 1"):
        pieces = board.read_list(file, piece="cart", columns=roles, encoding="cp1252")
    assert pieces == [("cart:weight=40", (2, 5))]
    frame = pd.DataFrame({"r": [5], "c": [2], "people": [40]})
    assert board.read_list(frame, piece="cart", columns=roles) == pieces
    assert meet(pieces, board=board, among="c5").cost == 40


@pytest.mark.parametrize("saved_as", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_overrides_the_encoding(tmp_path, saved_as):
    file = tmp_path / "map"
    file.write_text(".·", saved_as)
    board = Board.from_file(file, terrain={"·": 5}, encoding="cp1252")
    assert board.to_costs().tolist() == [[1, 5]]


def test_a_frame_with_a_row_of_totals_is_refused():
    frame = pd.DataFrame({"x": [1, 3], "y": [1, 2]}, index=["Ayr", "Bute"])
    assert meet(frame) == meet("b2 d3")
    frame.loc["Total"] = frame.sum()
    with pytest.raises(ValueError, match="sum the others up"):
        meet(frame)
