"""Helpers for tests that build against the library as its users do."""
import os
import shlex
import subprocess
import unittest
from pathlib import Path

from life import LIFE, PATIENCE, SANITIZED

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(LIFE).parent
SHARED = Path(os.environ.get("LIFELINE_LIBRARY", BUILD / "src/liblifeline.so"))
STATIC = SHARED.with_name("liblifeline.a")
CC = shlex.split(os.environ.get("CC", "cc"))
CXX = shlex.split(os.environ.get("CXX", "c++"))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include"]
LINK_SHARED = [SHARED, f"-Wl,-rpath,{SHARED.parent}"]

needs_plain_library = unittest.skipIf(SANITIZED, "the library is built with a sanitizer")


def output_of(*command, **options):
    """Runs a command that must succeed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8",
                          timeout=PATIENCE, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command[0]} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout
