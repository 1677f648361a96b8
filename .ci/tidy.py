"""Runs clang-tidy on the project's C++ sources. Usage: tidy.py BUILD_FOLDER, after configuring there with CMake.

A file that passed is not checked again until it, a header that it includes, its flags or the checks change.
"""
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]).resolve()
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "gomoku-tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def inputs_of(source: Path, command: str) -> list[Path]:
    """The source and all that it includes, as the compiler lists them in a rule for make."""
    arguments = shlex.split(command)
    rule = output_of(*arguments[: arguments.index("-o")], "-M", source)
    return [Path(name) for name in shlex.split(rule.replace("\\\n", ""))[1:]]


def fingerprint(source: Path, command: str) -> str:
    parts = [
        output_of(TIDY, "--version"),
        output_of(TIDY, "--dump-config", source, "--"),
        command.replace(str(ROOT), ""),
        *map(digest_of, inputs_of(source, command)),
    ]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def check(source: Path, command: str | None) -> bool:
    """A source that is not part of the build gets the flags of its neighbours, and is checked every time."""
    mark = PASSED / fingerprint(source, command) if command else None
    if mark and mark.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", "-p", BUILD, source], check=False, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    elif mark:
        mark.touch()
    return result.returncode == 0


def main() -> None:
    PASSED.mkdir(parents=True, exist_ok=True)
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    sources = [ROOT / name for name in output_of("git", "ls-files", "*.cpp").splitlines()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda source: check(source, commands.get(source)), sources))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    sys.exit(0 if all(verdicts) else 1)


main()
