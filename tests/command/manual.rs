//! The manual's examples print what it says they do.

#[test]
fn console_examples_are_true() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
