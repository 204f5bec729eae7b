#!/usr/bin/env python3
"""Compare Lifeline with bgolly, Golly's command-line program.

usage: check_golly.py PATH/TO/life [WORD ...]

Each pattern that comes with Golly (or each whose path has one of the WORDs) must give bgolly's
population after 100 generations, unless its rule is of a family that Lifeline refuses by name.
Then bgolly must read what Lifeline writes: the same cells, in the same place, under the same rule.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Optional

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "bench"))
from timing import golly_patterns, timed  # noqa: E402

GENERATIONS = 100
PATTERN_FILE = re.compile(r"\.(rle|lif|l|mc|mcl|cells)(\.gz)?$")
FOREIGN_RULE = re.compile(r"unknown rule|not supported|rule table")
# A rule, and the formats that can hold its states.
WRITTEN = [("B3/S23", "rle life105 life106 mc"), ("B36/S23:T120,90", "rle life105 life106 mc"),
           ("B2-a/S12:P101,77", "rle life105 life106 mc"), ("B2/S34H", "rle life105 life106 mc"),
           ("345/2/4", "rle mc"), ("23/3/200:K100*,90", "rle mc"), ("LifeHistory", "rle mc")]


def algorithm(rule: str, path: Path) -> str:
    if "History" in rule:
        return "RuleLoader"
    if re.search(r"/.*/\d+[HV]?$", rule.split(":")[0]):
        return "Generations"
    return "HashLife" if ".mc" in path.suffixes else "QuickLife"


def bgolly(rule: str, path: Path, generations: int, *flags: object) -> str:
    """Its output. It may say that it has failed and still exit with 0."""
    return timed(["bgolly", "-a", algorithm(rule, path), "-s", f"{rules_folder()}/", "-M", 2000,
                  "-m", generations, "-i", GENERATIONS, *flags, path]).output


def rules_folder() -> Path:
    return (golly_patterns() or Path()).parent / "Rules"


def compare_run(life: str, path: Path) -> tuple[str, str]:
    """A verdict, and the reason for it."""
    done = subprocess.run([life, "run", path, "--gens", str(GENERATIONS), "--json"],
                          capture_output=True, text=True)
    if done.returncode != 0:
        foreign = done.returncode == 1 and FOREIGN_RULE.search(done.stderr)
        return "in other rule families" if foreign else "failed", done.stderr.strip()
    ours = json.loads(done.stdout)
    output = bgolly(ours["rule"], path, int(ours["generation"]))
    lines = re.findall(r"^(\d+): (\d+)$", output.replace(",", ""), re.MULTILINE)
    theirs = dict(lines).get(ours["generation"])
    verdict = "agreed" if theirs == ours["population"] else "failed"
    return verdict, f"population {ours['population']}, but bgolly has {theirs}"


def as_rle(life: str, path: Path) -> list[str]:
    """Rule, position and cells, without the generation and comments."""
    text = timed([life, "convert", path, "-", "--format", "rle"]).output
    return [re.sub(r" Gen=\d+", "", line) for line in text.splitlines()
            if not re.match("#[CNO] ", line)]


def compare_written(life: str, scratch: Path, rule: str, form: str) -> Optional[str]:
    """bgolly's macrocell output keeps the position, so the file is passed back through that."""
    source, ours, theirs = (scratch / name for name in ("source.rle", "ours", "theirs.mc"))
    timed([life, "run", "random:70x45", "--seed", 1, "--rule", rule, "--gens", 30, "-o", source])
    timed([life, "convert", source, ours, "--format", form])
    theirs.unlink(missing_ok=True)
    engine = algorithm(rule, theirs)
    timed(["bgolly", "-a", engine, "-s", f"{rules_folder()}/", "-m", 0, "-o", theirs, ours])
    if theirs.exists() and as_rle(life, theirs) == as_rle(life, source):
        return None
    return f"bgolly reads our {form} file of {rule} differently"


def main() -> int:
    folder = golly_patterns()
    if len(sys.argv) < 2 or folder is None:
        sys.exit(__doc__ if len(sys.argv) < 2 else "Golly is not installed; see GOLLY_PATTERNS")
    life, words = sys.argv[1], sys.argv[2:] or [""]
    verdicts: Counter[str] = Counter()
    for path in sorted(folder.rglob("*")):
        if PATTERN_FILE.search(path.name) and any(word in str(path) for word in words):
            verdict, reason = compare_run(life, path)
            verdicts[verdict] += 1
            if verdict == "failed":
                print(f"{path.relative_to(folder)}: {reason}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for rule, forms in WRITTEN:
            for form in forms.split():
                fault = compare_written(life, Path(scratch), rule, form)
                verdicts["failed" if fault else "written and read back"] += 1
                if fault:
                    print(fault, flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    return 1 if verdicts["failed"] or not verdicts["agreed"] else 0


if __name__ == "__main__":
    sys.exit(main())
