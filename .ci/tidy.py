"""Runs clang-tidy on the project's C++ sources. Usage: tidy.py BUILD_FOLDER, after configuring a unity build there.

Most of the time goes into the libraries' headers, so the sources of each unity file are checked together. They are
pasted into one text rather than included, since the analyzer and several checks look at the main file alone.
A batch that passed is not checked again until a source, a header, the flags or the checks change.
"""
import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PLUGIN_SOURCE = ROOT / ".ci" / "skip_libraries.cpp"
LOOSE_FLAGS = ["-std=c++20", f"-I{ROOT}", "-isystem", "/usr/lib/llvm-19/include"]  # For what CMake does not build.
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "gomoku-tidy"
SOURCE_END = "#undef END_OF_SOURCE\n"  # At any #undef, readability-duplicate-include starts afresh.


@dataclass
class Batch:
    sources: list[Path]
    flags: list[str]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def batches_of(build: Path) -> list[Batch]:
    """Every source in git, and none that the build generates."""
    tracked = {ROOT / name for name in output_of("git", "ls-files", "*.cpp").splitlines()}
    batches = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        names = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        sources = [source for name in names if (source := Path(name).resolve()) in tracked]
        arguments = shlex.split(entry["command"])
        if sources:
            batches.append(Batch(sources, arguments[1 : arguments.index("-o")]))
    unbuilt = tracked.difference(*(batch.sources for batch in batches))
    return batches + [Batch([source], LOOSE_FLAGS) for source in sorted(unbuilt)]


@functools.cache
def digest_of(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def fingerprint(pasted: str, flags: list[str]) -> str:
    make_rule = output_of("c++", *flags, "-M", pasted)
    inputs = shlex.split(make_rule.replace("\\\n", ""))[1:]
    parts = [
        output_of(TIDY, "--version"),
        output_of(TIDY, "--dump-config", pasted, "--"),
        " ".join(flags).replace(str(ROOT), ""),
        *map(digest_of, [str(PLUGIN_SOURCE), *inputs]),
    ]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def with_true_places(report: str, pasted: str, sources: list[Path]) -> str:
    places = [
        f"{source}:{number}"
        for source in sources
        for number in range(1, (source.read_text() + SOURCE_END).count("\n") + 1)
    ]
    return re.sub(re.escape(pasted) + r":(\d+)", lambda place: places[int(place[1]) - 1], report)


def mirror_settings(build: Path) -> None:
    """A pasted text lies in the build folder's twin of its first source's folder, where the same checks must apply."""
    for name in output_of("git", "ls-files", "*.clang-tidy").splitlines():
        (build / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, build / name)


def build_plugin(build: Path) -> Path:
    plugin = build / "skip_libraries.so"
    subprocess.run(["c++", *LOOSE_FLAGS, "-shared", "-fPIC", PLUGIN_SOURCE, "-o", plugin], check=True)
    return plugin


def check(build: Path, plugin: Path, batch: Batch) -> bool:
    folder = build / batch.sources[0].parent.relative_to(ROOT)
    folder.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=folder, suffix=".cpp") as pasted:
        pasted.writelines(source.read_text() + SOURCE_END for source in batch.sources)
        pasted.flush()
        mark = PASSED / fingerprint(pasted.name, batch.flags)
        if mark.exists():
            return True
        command = [TIDY, "--quiet", f"--load={plugin}", pasted.name, "--", *batch.flags]
        result = subprocess.run(command, check=False, capture_output=True, text=True)
    if result.returncode == 0:
        mark.touch()
    else:
        print(with_true_places(result.stdout or result.stderr, pasted.name, batch.sources), flush=True)
    return result.returncode == 0


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    mirror_settings(build)
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(functools.partial(check, build, build_plugin(build)), batches_of(build)))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} batches are clean")
    sys.exit(0 if all(verdicts) else 1)


main()
