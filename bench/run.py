#!/usr/bin/env python3
"""Times `life`, beside bgolly where that is installed, and prints Markdown tables.

Every figure is the median of whole-process runs taken in turns. Populations must agree.
"""
import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median
from typing import Callable, Iterator

sys.dont_write_bytecode = True
from timing import Bench, megabytes, print_heading, print_row, seconds, timed  # noqa: E402

# A name, a file, generations, and the algorithm that is bgolly's better one for it.
Case = tuple[str, Path, int, str]

REGULAR = [("metapixel-galaxy.mc.gz", 22), ("gotts-dots.mc", 30), ("metacatacryst.mc", 30),
           ("puzzle.mc", 24), ("hashlife-oddity2.mc", 26), ("unlimited-novelty.mc", 18),
           ("hexadecimal.mc.gz", 17), ("demonoid-c512-hashlife-friendly.mc.gz", 20)]
TABLES = [("WireWorld/primes.mc", 2**20), ("Loops/Evoloop.rle", 2**13),
          ("Turmites/LangtonsAnt_LLRR.rle", 2**19), ("Other-Rules/HPP-demo.rle", 2**7)]
RANGES = [("GunCollection.rle", 2500), ("Waffle.mcl", 2500), ("R100-NN-bug.rle", 200)]
FAMILIES = [("B2e3/S23", "Isotropic, never settles", "QuickLife"),
            ("B3/S2-i34q", "Isotropic, settles", "QuickLife"),
            ("B3-jknr4ity5ijk6i8/S23-a4city6c7c", "Isotropic, settles, many letters", "QuickLife"),
            ("B3/S2-i34q:T1024,1024", "Isotropic, on a torus", "QuickLife"),
            ("345/2/4", "Generations", "Generations")]


def dense(bench: Bench) -> None:
    print_heading("Dense tori, in 10^9 cells a second", "Board", "Generations", "1 thread",
                  f"{bench.threads} threads", "Peak memory")
    for width, height, generations in (2048, 2048, 10000), (3000, 1700, 8000), (16384, 16384, 600):
        board = f"{width}x{height}"
        flags = ("--seed", 1, "--size", board, "--wrap", "--engine", "dense")
        runs = bench.race(board, *(bench.ours(f"random:{board}", generations, *flags, threads=count)
                                   for count in (1, bench.threads)))
        rates = (f"{width * height * generations / run.seconds / 1e9:.0f}" for run in runs)
        print_row(board, generations, *rates, megabytes(runs[1]))


def against_golly(bench: Bench, title: str, cases: Iterator[Case]) -> None:
    print_heading(f"{title}, in times faster than bgolly", "Pattern", "Generations", "bgolly",
                  "1 thread", f"{bench.threads} threads", "Peak memory", "bgolly's")
    columns = []
    for name, path, generations, algorithm in cases:
        peer, *ours = bench.race(name, bench.golly(path, generations, algorithm),
                                 bench.ours(path, generations),
                                 bench.ours(path, generations, threads=bench.threads))
        columns.append([peer.seconds / run.seconds for run in ours])
        print_row(name, spell(generations), f"{algorithm}, {seconds(peer)}",
                  *(f"{ratio:.1f}" for ratio in columns[-1]), megabytes(ours[0]), megabytes(peer))
    means = (f"**{geometric_mean(ratios):.1f}**" for ratios in zip(*columns))
    print_row("Geometric mean", "", "", *means, "", "")


def spell(generations: int) -> str:
    exponent = generations.bit_length() - 1
    return f"2^{exponent}" if generations == 2**exponent else f"{generations:,}"


def from_golly(bench: Bench, folder: str, files: list[tuple[str, int]],
               algorithm: str) -> Iterator[Case]:
    assert bench.patterns is not None
    for name, generations in files:
        yield Path(name).name.split(".")[0], bench.patterns / folder / name, generations, algorithm


def chaos_cases(bench: Bench) -> Iterator[Case]:
    yield "2048x2048 soup", bench.soup_file(2048), 2**12, "QuickLife"
    yield from from_golly(bench, "Life/Methuselahs", [("lidka-predecessor.rle", 2**15)],
                          "QuickLife")
    yield "1024x1024 soup", bench.soup_file(1024), 2**20, "HashLife"


def regular_cases(bench: Bench) -> Iterator[Case]:
    return from_golly(bench, "HashLife", [(name, 2**power) for name, power in REGULAR], "HashLife")


def machine_cases(bench: Bench) -> Iterator[Case]:
    """Each file of the user's folder, for as long as first keeps HashLife busy for a second."""
    for path in sorted(Path(os.environ["LIFE_MACHINES"]).iterdir()):
        generations = 2**10
        while generations < 2**40 and bench.golly(path, generations, "HashLife")().seconds < 1:
            generations *= 4
        yield path.name.split(".")[0], path, generations, "HashLife"


def chaos(bench: Bench) -> None:
    against_golly(bench, "Chaotic patterns", chaos_cases(bench))


def regular(bench: Bench) -> None:
    against_golly(bench, "Regular patterns", regular_cases(bench))


def machines(bench: Bench) -> None:
    if "LIFE_MACHINES" in os.environ:
        against_golly(bench, "Large machines", machine_cases(bench))
    else:
        print("\nSkipped machines: set $LIFE_MACHINES to a folder of large patterns.")


def tables(bench: Bench) -> None:
    against_golly(bench, "Rule tables", from_golly(bench, "", TABLES, "RuleLoader"))


def ranges(bench: Bench) -> None:
    against_golly(bench, "Larger than Life",
                  from_golly(bench, "Larger-than-Life", RANGES, "Larger than Life"))


def auto(bench: Bench) -> None:
    """Tiles would take from minutes to centuries over the regular patterns."""
    print_heading("The cost of choosing", "Pattern", "Best engine", "Its time", "auto, over that")
    for cases, engines in ((chaos_cases(bench), ("hashlife", "tiles", "patches")),
                           (regular_cases(bench), ("hashlife",))):
        for name, path, generations, _ in cases:
            chosen, *forced = bench.race(name, *(bench.ours(path, generations, "--engine", engine)
                                                 for engine in ("auto", *engines)))
            engine, best = min(zip(engines, forced), key=lambda pair: pair[1].seconds)
            print_row(name, engine, seconds(best), f"{chosen.seconds / best.seconds:.2f}")


def rules(bench: Bench) -> None:
    print_heading("Other rules on a 2048x2048 torus", "Rule", "Share of Life's speed")
    names = ("Life", "HighLife", "Day & Night")
    life, *others = bench.medians(*(
        bench.ours("random:2048x2048", 5000, "--seed", 1, "--rule", name, "--size", "2048x2048",
                   "--wrap", "--engine", "dense") for name in names))
    for name, run in zip(names[1:], others):
        print_row(name, f"{life.seconds / run.seconds:.2f}")


def families(bench: Bench) -> None:
    """A soup that settles leaves only scattered sparks, which is QuickLife at its best."""
    print_heading("A 1024x1024 soup for 1,024 generations", "Rule", "Kind", "bgolly",
                  "Times faster")
    for rule, kind, algorithm in FAMILIES:
        path = bench.soup_file(1024, "--rule", rule)
        peer, ours = bench.race(rule, bench.golly(path, 1024, algorithm), bench.ours(path, 1024))
        print_row(f"`{rule}`", kind, seconds(peer), f"{peer.seconds / ours.seconds:.1f}")


def load(bench: Bench) -> None:
    print_heading("Loading RLE", "File", "bgolly", "life")
    path = bench.soup_file(11800)
    peer, ours = bench.race("load", bench.golly(path, 0, "QuickLife"), bench.ours(path, 0))
    print_row(f"{path.stat().st_size / 1e6:.0f} MB", seconds(peer), seconds(ours))


def soups(bench: Bench) -> None:
    print_heading("Soup search", "Threads", "Soups a second", "Peak memory")
    for threads in sorted({1, bench.threads}):
        command = [bench.life, "soup", "--seed", "bench", "--count", 20000, "--threads", threads]
        run, = bench.medians(lambda: timed(command))
        print_row(threads, f"{20000 / run.seconds:,.0f}", megabytes(run))


def quick(bench: Bench) -> None:
    print_heading("Short commands", "Command", "Time")
    for words in "run glider --gens 4", "run gosper-gun --gens 10^100", "identify lidka":
        took = median(timed([bench.life, *words.split()]).seconds for _ in range(7 * bench.rounds))
        print_row(f"`life {words}`", f"{1000 * took:.1f} ms")


ALONE: list[Callable[[Bench], None]] = [dense, rules, soups, quick]
WITH_GOLLY: list[Callable[[Bench], None]] = [chaos, regular, machines, tables, ranges, auto,
                                             families, load]


def main() -> None:
    suites = {suite.__name__: suite for suite in ALONE + WITH_GOLLY}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("life", type=Path)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(suites)}; default: all")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_intermixed_args()
    if unknown := set(options.suites) - set(suites):
        parser.error(f"there is no suite {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.life.resolve(), Path(scratch), options.rounds, options.threads)
        print(timed([bench.life, "--version"]).output.strip())
        for name in options.suites or suites:
            if suites[name] in WITH_GOLLY and bench.patterns is None:
                print(f"\nSkipped {name}: it needs bgolly and Golly's patterns ($GOLLY_PATTERNS).")
            else:
                suites[name](bench)


if __name__ == "__main__":
    main()
