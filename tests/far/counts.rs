//! How many shortest routes there are.

use crate::*;

fn count(board: &Board, name: &str, from: (i64, i64), to: (i64, i64)) -> Result<String, Error> {
    path(board, &piece(name).at(from), to).count()
}

#[test]
fn small_counts_are_given_at_any_distance() {
    let (plane, vast) = (Board::infinite(), rectangle(LIMIT, LIMIT));
    let expected = [
        (&plane, "knight", (2 * BILLION, BILLION), 1),
        (
            &plane,
            "knight",
            (2 * BILLION + 2, BILLION - 1),
            BILLION + 1,
        ),
        (
            &plane,
            "zebra",
            (3 * BILLION + 2, 2 * BILLION + 3),
            BILLION + 1,
        ),
        (&plane, "camel", (BILLION, 1), 0),
        (
            &vast,
            "wazir",
            (BILLION, 2),
            (BILLION + 2) * (BILLION + 1) / 2,
        ),
        (&vast, "king", (BILLION, BILLION - 1), BILLION),
        // The one move down may come anywhere but first.
        (&vast, "knight", (2 * BILLION + 2, BILLION - 1), BILLION),
        (&rectangle(LIMIT, 2), "knight", (4 * BILLION, 0), 1),
        (&rectangle(LIMIT, 1), "king", (BILLION, 0), 1),
    ];
    for (board, name, to, routes) in expected {
        assert_eq!(
            count(board, name, (0, 0), to).unwrap(),
            routes.to_string(),
            "{name} {to:?}"
        );
    }
}

#[test]
fn routes_along_an_edge_are_counted() {
    // Zigzags that never go below the edge are counted by the Catalan numbers, and the king's
    // routes by the Motzkin numbers.
    let vast = rectangle(LIMIT, LIMIT);
    assert_eq!(
        count(&vast, "knight", (0, 0), (80, 0)).unwrap(),
        "6564120420"
    );
    assert_eq!(count(&vast, "king", (0, 0), (20, 0)).unwrap(), "50852019");
}

#[test]
fn counts_past_a_limit_are_refused() {
    for name in ["knight", "king", "wazir", "zebra"] {
        assert_refused(
            count(&Board::infinite(), name, (0, 0), (BILLION, BILLION / 10)),
            "10,000 digits",
        );
    }
    assert_refused(
        count(&rectangle(LIMIT, 3), "knight", (0, 0), (BILLION, 0)),
        "2^30 steps",
    );
}
