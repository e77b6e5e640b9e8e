//! The manual's examples print what it says they do.

#[test]
fn console_examples_are_true() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

/// These have pipes and loops, so they need a real shell.
#[test]
#[cfg(unix)]
fn shell_examples_are_true() {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_knightmeet"))
        .parent()
        .unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let pages = std::fs::read_dir("docs")
        .unwrap()
        .filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let mut examples = 0;
    for page in pages {
        for block in page.split("```sh-session\n$ ").skip(1) {
            let (line, expected) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let output = std::process::Command::new("sh")
                .args(["-c", line])
                .env("PATH", &path)
                .env("NO_COLOR", "1")
                .output()
                .unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{line}");
            examples += 1;
        }
    }
    assert!(examples > 5);
}
