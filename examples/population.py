#!/usr/bin/env python3
"""The shared library from Python's ctypes. Usage: population.py PATTERN GENERATIONS

Set LIFELINE_LIBRARY to the library's path if it is not installed.
"""
import os
import sys
from contextlib import ExitStack
from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_void_p


# The library allocates these structs, so it is enough to declare their first fields.
class Error(Structure):
    _fields_ = [("status", c_int), ("message", c_char_p)]


class Summary(Structure):
    _fields_ = [("generation", c_char_p), ("population", c_char_p)]


life = CDLL(os.environ.get("LIFELINE_LIBRARY", "liblifeline.so.1"))
life.life_last_error.restype = POINTER(Error)


def population(source: str, generations: str) -> int:
    context, pattern, universe = c_void_p(), c_void_p(), c_void_p()
    summary = POINTER(Summary)()

    def check(status: int) -> None:
        if status != 0:
            raise RuntimeError(life.life_last_error(context).contents.message.decode())

    with ExitStack() as cleanup:
        check(life.life_context_new(None, byref(context)))
        cleanup.callback(life.life_context_free, context)
        check(life.life_pattern_open(context, os.fsencode(source), None, byref(pattern)))
        cleanup.callback(life.life_pattern_free, pattern)
        check(life.life_universe_new(pattern, None, byref(universe)))
        cleanup.callback(life.life_universe_free, universe)
        check(life.life_universe_advance(universe, generations.encode()))
        check(life.life_universe_summary(universe, byref(summary)))
        cells = int(summary.contents.population)
    return cells


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: population.py PATTERN GENERATIONS")
    try:
        print(population(sys.argv[1], sys.argv[2]))
    except RuntimeError as error:
        sys.exit(str(error))
