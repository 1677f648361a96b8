"""Turns corpus.txt into a folder for libFuzzer, and back. Usage: corpus.py pack|unpack FOLDER

In corpus.txt each input is followed by a line break and a line of %%. Every % of its own, and every byte that is
neither printable ASCII nor a line break, is written as %XX.
"""
import hashlib
import string
import sys
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

CORPUS = Path(__file__).with_name("corpus.txt")
END_OF_INPUT = "\n%%\n"
PLAIN = string.punctuation.replace("%", "") + " \n"


def pack(folder: Path) -> None:
    inputs = sorted({file.read_bytes() for file in folder.iterdir()})
    CORPUS.write_text("".join(quote_from_bytes(data, PLAIN) + END_OF_INPUT for data in inputs))


def unpack(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    *inputs, rest = CORPUS.read_text().split(END_OF_INPUT)
    if rest:
        sys.exit(f"{CORPUS} must end with a line of %%.")
    for data in map(unquote_to_bytes, inputs):
        (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)  # As libFuzzer names them.


match sys.argv[1:]:
    case ["pack", folder]:
        pack(Path(folder))
    case ["unpack", folder]:
        unpack(Path(folder))
    case _:
        sys.exit(__doc__)
