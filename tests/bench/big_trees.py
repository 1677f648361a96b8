"""Times gomoku-record on trees of a million nodes. Usage: big_trees.py PROGRAM"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def bushy(notes, depth=0):
    """Ten moves at each of six levels: 1,111,110 nodes."""
    if depth == 6:
        return
    for column in "abcdefghij":
        yield f"(;{'BW'[depth % 2]}[{column}{'abcdef'[depth]}]{notes}"
        yield from bushy(notes, depth + 1)
        yield ")"


def deep():
    yield from ("(;B[](;W[]" for _ in range(500_000))
    yield ")" * 1_000_000


def measure(name, command, output):
    """Prints the median of five runs."""
    seconds, megabytes = [], []
    for _ in range(5):
        with output.open("wb") as converted:
            began = time.monotonic()
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=converted, stderr=subprocess.DEVNULL).pid, 0)
        seconds.append(time.monotonic() - began)
        megabytes.append(usage.ru_maxrss * 1024 / 1e6)
        if status != 0:
            sys.exit(f"{name}: it failed")
    print(f"{name}: {statistics.median(seconds):.2f} s, {statistics.median(megabytes):.0f} MB")


def main(program):
    shapes = {"bushy": bushy(""), "deep": deep(), "bushy, each with a comment": bushy("C[Black is better here]")}
    with tempfile.TemporaryDirectory() as folder:
        tree, output = Path(folder, "tree.sgf"), Path(folder, "output")
        for name, nodes in shapes.items():
            with tree.open("w") as file:
                file.write("(;GM[4]SZ[15]")
                file.writelines(nodes)
                file.write(")")
            measure(name, [program, "convert", tree, "--to", "sgf"], output)


main(sys.argv[1])
