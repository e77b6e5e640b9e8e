"""Runs a release's manual against today's code: `python manual.py COMMIT [KIND...]`.

The kinds of example are `shell`, `rust`, `python` and `js`, and by default all run. They need
what `cargo build` makes, the Python package, and `npm run build --prefix bindings/js`.
"""

import contextlib
import csv
import doctest
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

RELEASES = Path(__file__).resolve().parent
ROOT = RELEASES.parents[1]
TIED = "A tie or wording"
# The keys of an answer, or its columns in CSV, that neither a tie nor wording decides.
STABLE_KEYS = {"objective", "cost", "cost_with_collisions", "squares", "count", "rows", "piece"}
STABLE_KEYS |= {"from", "width", "height", "origin"}
STABLE_COLUMNS = ["piece", "x", "y", "weight"]


class Outcome(NamedTuple):
    """What became of the example at `place`, which is PAGE:LINE. `fault` is empty if it holds."""

    place: str
    source: str
    fault: str = ""
    ran: bool = True


def pages() -> list[Path]:
    return [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def lines_in(page: Path, *languages: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of the page's blocks in these languages."""
    language = ""
    for number, line in enumerate(page.read_text("utf-8").splitlines(), 1):
        if line.startswith("```"):
            language = line.removeprefix("```")
        elif language in languages:
            yield number, line


def run(*command: str | Path, **options: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8", **options
    )


def headline_numbers(text: str) -> list[str]:
    """The costs and counts above the first empty line, in any order, and without the squares."""
    headline = re.sub(r"-?\d+,-?\d+|\b[a-z]+\d+\b", "", text.split("\n\n")[0])
    return sorted(re.findall(r"\d+(?:\.\d+)?", headline))


def keeps_answer(old: str, new: str) -> bool:
    """Whether two outputs agree, but for wording, ties and anything added."""
    if not re.search("[a-z:]", old):
        return new.strip() == old.strip()
    if old.startswith("{"):
        was, now = json.loads(old), json.loads(new)
        return was.keys() <= now.keys() and all(now[k] == was[k] for k in STABLE_KEYS & was.keys())
    if old.startswith("piece,"):
        tables = [csv.DictReader(text.splitlines()) for text in (old, new)]
        was, now = ([[row.get(name) for name in STABLE_COLUMNS] for row in it] for it in tables)
        return bool(was == now)
    if old.startswith("0:("):
        # A plan's last line has its length and its meeting square.
        return new.split()[-1:] == old.split()[-1:]
    numbers = iter(headline_numbers(new))
    return all(number in numbers for number in headline_numbers(old))


def shell_examples(page: Path) -> Iterator[tuple[int, str, list[str] | None]]:
    """Each command, and the lines that it prints, where the page shows them."""
    sessions: list[tuple[int, str, list[str]]] = []
    for number, line in lines_in(page, "console", "sh-session"):
        if line.startswith("$ "):
            sessions.append((number, line.removeprefix("$ "), []))
        else:
            sessions[-1][2].append(line)
    yield from sessions
    for number, line in lines_in(page, "sh"):
        if line.startswith("knightmeet "):
            yield number, line, None


def shell(page: Path) -> Iterator[Outcome]:
    command = Path(os.environ.get("KNIGHTMEET", ROOT / "target/debug/knightmeet"))
    environment = os.environ | {"PATH": f"{command.parent}:{os.environ['PATH']}", "NO_COLOR": "1"}
    for number, line, shown in shell_examples(page):
        place = f"{page}:{number}"
        code = int(shown.pop(0)[2:]) if shown and shown[0].startswith("? ") else 0
        ran = run("sh", "-c", line, env=environment, stderr=subprocess.PIPE)
        if ran.returncode != code:
            yield Outcome(place, line, f"exit {ran.returncode}\n{ran.stderr}", ran=False)
        elif code == 0 and shown and not keeps_answer("\n".join(shown), ran.stdout):
            yield Outcome(place, line, f"it printed\n{ran.stdout}{ran.stderr}")
        else:
            yield Outcome(place, line)


def rust(page: Path) -> Iterator[Outcome]:
    if not any(lines_in(page, "rust")):
        return
    # These are the features and the profile of `cargo test`, so that its build serves.
    build = ["cargo", "test", "--locked", "--no-run", "--test=released", "--message-format=json"]
    messages = map(json.loads, run(*build, cwd=ROOT, check=True).stdout.splitlines())
    files = (Path(file) for message in messages for file in message.get("filenames", []))
    library = next(file for file in files if file.match("libknightmeet*.rlib"))
    found: list[str | Path] = ["--extern", f"knightmeet={library}", "-L", library.parent]
    found += ["-L", library.parent / "deps"]
    report = run("rustdoc", "--test", "--edition=2024", page, *found).stdout
    for number, verdict in re.findall(r"^test .*\(line (\d+)\) \.\.\. (\w+)", report, re.M):
        fault = "" if verdict == "ok" else report
        yield Outcome(f"{page}:{number}", "a Rust block", fault, ran=not fault)


class Doctests(doctest.DocTestRunner):
    """Keeps each example's outcome. Of an exception, only the type counts."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.IGNORE_EXCEPTION_DETAIL)
        self.outcomes: list[Outcome] = []

    def keep(self, test: doctest.DocTest, example: doctest.Example, fault: str, ran: bool) -> None:
        place = f"{test.name}:{example.lineno + 1}"
        self.outcomes.append(Outcome(place, example.source.strip(), fault, ran))

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.keep(test, example, "", ran=True)

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.keep(test, example, f"it gave {got}", ran=True)

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        self.keep(test, example, repr(exc_info[1]), ran=False)


def python(page: Path) -> Iterator[Outcome]:
    text = page.read_text("utf-8")
    if page.name == "README.md":
        # Its example is a script, in which `code  # value` must give that value.
        names: dict[str, Any] = {}
        for number, line in lines_in(page, "python"):
            try:
                exec(re.sub(r"(.*)  # (.*)", r"assert \1 == \2", line), names)
                yield Outcome(f"{page}:{number}", line)
            except Exception as error:
                yield Outcome(f"{page}:{number}", line, repr(error), ran=False)
    runner = Doctests()
    runner.run(doctest.DocTestParser().get_doctest(text, {}, str(page), None, 0))
    yield from runner.outcomes


JS_PRELUDE = """import assert from "node:assert/strict";
function check(line, example) {
  try {
    example();
    console.log(JSON.stringify([line, "", true]));
  } catch (error) {
    console.log(JSON.stringify([line, String(error), error instanceof assert.AssertionError]));
  }
}"""


def js(page: Path) -> Iterator[Outcome]:
    """A line `code; // value` must give that value. A fault in any other fails all that follow."""
    script, claims = [JS_PRELUDE], {}
    for number, line in lines_in(page, "js"):
        code, is_claim, value = line.partition("; // ")
        if not is_claim:
            script.append(line)
            continue
        claims[number] = line
        if value.startswith("throws "):
            claim = f"assert.throws(() => {code}, {{ kind: {value.removeprefix('throws ')} }})"
        else:
            claim = f"assert.deepEqual({code}, {value})"
        script.append(f"check({number}, () => {claim});")
    if not claims:
        return
    # From its own folder, the package can be imported by its name.
    node = ["node", "--input-type=module", "--eval", "\n".join(script)]
    ran = run(*node, cwd=ROOT / "bindings/js", stderr=subprocess.PIPE)
    checked = {number: rest for number, *rest in map(json.loads, ran.stdout.splitlines())}
    for number, line in claims.items():
        yield Outcome(f"{page}:{number}", line, *checked.get(number, [ran.stderr, False]))


KINDS: dict[str, Callable[[Path], Iterator[Outcome]]] = {
    "shell": shell,
    "rust": rust,
    "python": python,
    "js": js,
}


def read_breaks() -> dict[str, str]:
    """Each example that `breaks.txt` lists, and the words of its upgrade step."""
    breaks, step = {}, ""
    for line in (RELEASES / "breaks.txt").read_text("utf-8").splitlines():
        if line.startswith(" "):
            breaks[line.strip()] = step
        elif line and not line.startswith("#"):
            step = line
    return breaks


def faults_in_list(breaks: dict[str, str], places: set[str] | None) -> Iterator[str]:
    """`places` has every example of the manual, or is None if only some have been run."""
    changelog = " ".join((ROOT / "CHANGELOG.md").read_text("utf-8").split())
    upgrades = " ".join(re.findall(r"To upgrade(.*?)### ", changelog))
    for step in sorted(set(breaks.values()) - {TIED}):
        if not step or step not in upgrades:
            yield f"breaks.txt: no upgrade step in the changelog says: {step}"
    lists = [*RELEASES.glob("*/commands.txt"), *RELEASES.glob("*/values.txt")]
    recorded = {line for file in lists for line in file.read_text("utf-8").splitlines()}
    if places is not None:
        for example in sorted(breaks.keys() - places - recorded):
            yield f"breaks.txt: there is no such example: {example}"


def judge(outcome: Outcome, step: str | None) -> str:
    """What is wrong with an outcome, given the step that it is listed under."""
    if step is None:
        return outcome.fault
    if step == TIED:
        return "" if outcome.ran else outcome.fault
    return "" if outcome.fault else "it is in breaks.txt, but works"


def main(release: str, kinds: list[str]) -> int:
    breaks = read_breaks()
    outcomes: list[Outcome] = []
    faults = []
    archive = ["git", "archive", release, "README.md", "docs", "examples"]
    manual = subprocess.run(archive, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        subprocess.run(["tar", "-x"], input=manual, check=True)
        for kind in kinds or KINDS:
            found = [outcome for page in pages() for outcome in KINDS[kind](page)]
            print(f"{kind}: {len(found)} examples")
            if not found:
                faults.append(f"no {kind} example ran")
            outcomes += found
    for outcome in outcomes:
        if fault := judge(outcome, breaks.get(outcome.place)):
            faults.append(f"{outcome.place}: {outcome.source}\n{fault}")
    faults += faults_in_list(breaks, None if kinds else {outcome.place for outcome in outcomes})
    for fault in faults:
        print(f"\n{fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
