//! `--output` loses no file, and the manual's other forms are whole.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::run::{Ran, finish, run};

/// A shell in an empty folder, where `$K` is the command.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, script: &str) -> Command {
        let mut command = Command::new("bash");
        command.args(["-c", script]).current_dir(&self.0);
        command.env("K", env!("CARGO_BIN_EXE_knightmeet"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        command
    }

    fn run(&self, script: &str) -> Ran {
        finish(&mut self.command(script), "")
    }

    fn drafts(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let drafts = files.filter(|file| file.file_name().to_string_lossy().starts_with('.'));
        drafts.map(|file| file.path()).collect()
    }

    /// A batch that has begun to write its draft, and waits for more cases.
    fn drafting(&self, setup: &str) -> Child {
        let script = format!("{setup}; exec $K batch --output answers");
        let mut child = self.command(&script).spawn().unwrap();
        let has_text = |path: &PathBuf| fs::metadata(path).is_ok_and(|file| file.len() > 0);
        while !self.drafts().iter().any(has_text) {
            child.stdin.as_ref().unwrap().write_all(b"e2 e4\n").unwrap();
            assert_eq!(child.try_wait().unwrap(), None);
        }
        child
    }
}

#[test]
fn an_open_descriptor_is_added_to_and_never_replaced() {
    for (name, number) in [
        ("/dev/stdout", 1),
        ("/dev/fd/1", 1),
        ("/proc/self/fd/1", 1),
        ("link", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/5", 5),
    ] {
        let ran = Shell::new().run(&format!(
            "ln -s /dev/stdout link; echo old > log
             echo e2 e4 | $K batch --output {name} {number}>> log; cat log"
        ));
        assert_eq!(ran.out, "old\n2\n", "{name}");
    }
    let script = "{ echo a; echo e2 e4 | $K batch --output /dev/stdout; echo b; } > log; cat log";
    assert_eq!(Shell::new().run(script).out, "a\n2\nb\n");
}

#[test]
fn an_input_is_never_the_output_under_any_name() {
    let scenario = "version 1\n0\tm\t8\t8\t0\t0\t1\t2\t1\n";
    for (text, arguments) in [
        ("e2 e4\n", "batch data"),
        ("e2 e4\n", "batch < data"),
        ("..\n..\n", "distances K@0,0 --map data"),
        ("..\n..\n", "tour --map - < data"),
        ("e2\n", "meet --pieces data"),
        ("e2\n", "meet a1 --among-file data"),
        (scenario, "path --scen data"),
    ] {
        let shell = Shell::new();
        fs::write(shell.0.path().join("data"), text).unwrap();
        shell.run("ln data hard; ln -s data soft");
        for name in ["data", "./data", "hard", "soft", "/dev/stdout >> data"] {
            let ran = shell.run(&format!("$K {arguments} --output {name}"));
            ran.fails(2, &["is also the input", "--output"]);
            assert_eq!(shell.run("cat data hard soft").out, text.repeat(3));
        }
    }
}

#[test]
fn a_link_is_followed_even_to_a_file_that_is_not_there_yet() {
    let ran = Shell::new().run(
        "mkdir below; ln -s below/second first; ln -s ../answers below/second
         echo e2 e4 | $K batch --output first; cat answers; readlink first below/second",
    );
    assert_eq!(ran.out, "2\nbelow/second\n../answers\n");
    for script in ["ln -s knot knot", "ln -s nowhere/file knot"] {
        let shell = Shell::new();
        let ran = shell.run(&format!("{script}; $K meet a1 --output knot"));
        ran.fails(4, &["knot cannot be written"]);
        assert_eq!(shell.run("test -L knot").code, 0);
    }
    let ran = Shell::new().run("$K meet a1 --output folder/");
    ran.fails(4, &["cannot be written"]);
}

#[test]
fn a_draft_is_no_more_readable_than_its_target() {
    let mode = |path: &PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let shell = Shell::new();
    let child = shell.drafting("umask 0; touch answers; chmod 640 answers");
    assert_eq!(mode(&shell.drafts()[0]), 0o600);
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(mode(&shell.0.path().join("answers")), 0o640);
}

#[test]
fn a_hang_up_leaves_no_draft_but_does_not_end_a_run_that_ignores_it() {
    // The tests themselves may be running under `nohup`.
    let shell = Shell::new();
    let mut child = shell.drafting("exec env --default-signal=HUP $K batch --output answers");
    let _input = child.stdin.take();
    shell.run(&format!("kill -HUP {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(1));
    assert_eq!(shell.run("ls -A").out, "");

    let child = shell.drafting("trap '' HUP");
    shell.run(&format!("kill -HUP {}; sleep 0.1", child.id()));
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(shell.run("ls -A").out, "answers\n");
}

#[test]
fn a_file_past_its_size_limit_is_not_half_written() {
    let shell = Shell::new();
    let ran = shell.run("ulimit -f 1; $K tour --board 100 --output tour.txt");
    ran.fails(4, &["cannot be written"]);
    assert_eq!(shell.run("ls -A").out, "");
}

#[test]
fn a_manual_that_cannot_be_written_is_a_failure() {
    for arguments in ["--help", "meet -h", "--version", "man", "completions zsh"] {
        let ran = Shell::new().run(&format!("$K {arguments} > /dev/full"));
        ran.fails(4, &["standard output cannot be written"]);
    }
}

#[test]
fn bash_completes_piece_names_and_paths() {
    let offers = |words: &str| {
        let script = format!(
            r#"touch 'city map.txt' city.map; source <($K completions bash); compopt() {{ :; }}
               COMP_WORDS=(knightmeet {words}); COMP_CWORD=3
               _knightmeet knightmeet "${{COMP_WORDS[3]}}" "${{COMP_WORDS[2]}}"
               printf '%s\n' "${{COMPREPLY[@]}}" | LC_ALL=C sort"#
        );
        Shell::new().run(&script).out
    };
    assert_eq!(offers("meet --piece k"), "king\nknight\n");
    assert_eq!(offers("path --map ci"), "city map.txt\ncity.map\n");
    assert!(!offers("tour --board ci").contains("city"));
}

#[test]
fn the_man_pages_synopses_give_the_options_values() {
    let page = run("man", "").out;
    assert!(page.contains(r"[\fB\-\-board\fR \fISIZE\fR]"), "{page}");
    assert!(page.contains(r"[\fB\-\-closed\fR]"));
}

#[test]
fn an_ending_that_names_another_format_needs_format() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.geojson", "a.TIF", "a.png", "a.xlsx", "a.plan"] {
        let file = folder.path().join(name);
        let line = format!("meet a1 b3 --output {}", file.display());
        let cause = if name == "a.plan" {
            "--no-collisions"
        } else {
            "cannot be made"
        };
        crate::run::run(&line, "").fails(2, &[cause]);
        assert!(!file.exists());
        assert_eq!(
            crate::run::run(&format!("{line} --format json"), "").code,
            0
        );
        assert!(std::fs::read_to_string(file).unwrap().starts_with('{'));
    }
}
