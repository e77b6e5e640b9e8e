//! The exit codes and options of `knightmeet tour`.

/// The exit code, standard output and standard error.
fn run(arguments: &str) -> (i32, String, String) {
    let ran = crate::run::run(&format!("tour {arguments}"), "");
    (ran.code, ran.out, ran.err)
}

#[test]
fn a_tour_starts_on_a1_or_where_it_is_told_to() {
    for (arguments, first) in [
        ("", "0,0"),
        ("--start d3", "3,2"),
        ("--start king@4,5", "4,5"),
    ] {
        let (code, out, _) = run(&format!("--format squares {arguments}"));
        assert_eq!(
            (code, out.lines().next(), out.lines().count()),
            (0, Some(first), 64)
        );
    }
}

#[test]
fn a_piece_drawn_on_the_start_makes_the_tour() {
    assert!(run("--fen 3/3/K2").1.contains("tour of the king from a1"));
}

#[test]
fn a_proof_is_exit_1_and_giving_up_is_exit_3() {
    for arguments in [
        "--board 5 --start b1",
        "--board 5 --closed",
        "--block b3 --closed",
    ] {
        let (code, out, _) = run(arguments);
        assert!(code == 1 && out.starts_with("No tour: "), "{arguments}");
    }
    let (code, out, error) = run("--board 500 --piece zebra --time-limit 0.000001");
    assert_eq!((code, out.as_str()), (3, ""));
    assert!(
        error.contains("gave up") && error.contains("--time-limit 10"),
        "{error}"
    );
}

#[test]
fn the_time_limit_does_not_bind_a_construction() {
    assert_eq!(run("--board 300 --time-limit 0.000001").0, 0);
    assert_eq!(run("--piece king --time-limit inf").0, 0);
}

#[test]
fn bad_input_is_exit_2() {
    for limit in ["0", "-1", "nan", "10s"] {
        let (code, _, error) = run(&format!("--time-limit {limit}"));
        assert!(code == 2 && error.contains("seconds above 0"), "{error}");
    }
    let (code, _, error) = run("--block a1");
    assert!(code == 2 && error.contains("--start"), "{error}");
}
