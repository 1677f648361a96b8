"""A Gomocup engine that plays the first free point, reading from the top left. Its arguments name its quirks."""
import argparse
import os
import signal
import sys
import time
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("--fault", help="what it does instead of a move: a key of FAULTS, or a line to answer with")
parser.add_argument("--only-first-run", type=Path, help="a file by which later runs know to behave")
parser.add_argument("--moves", nargs="*", default=[], help="points that it prefers")
parser.add_argument("--swap2", nargs="*", default=[], help="answers to SWAP2BOARD, as STONES=ANSWER")
parser.add_argument("--swap2-owners", action="store_true", help="like Rapfi, it wants x,y,owner in SWAP2BOARD")
parser.add_argument("--counts", action="store_true", help="it refuses a BOARD where it has more stones than the other")
parser.add_argument("--about", default='name="Scripted", version="1"')
parser.add_argument("--late-about", action="store_true", help="it answers ABOUT just before its first move")
parser.add_argument("--newline", default="\n")
parser.add_argument("--info", help="its answer to each INFO")
parser.add_argument("--unknown", default="UNKNOWN command")
parser.add_argument("--lacks", nargs="*", default=[], help="commands that it does not know")
parser.add_argument("--suggest", choices=["echo", "silent"])
parser.add_argument("--size", type=int, help="the only one that it takes")
parser.add_argument("--chatty", action="store_true")
parser.add_argument("--on-cue", action="store_true", help="it moves only after a SIGUSR1")
parser.add_argument("--brood", action="store_true", help="it starts processes, and ignores END and SIGTERM")
quirks = parser.parse_args()


def say(line):
    if line:
        sys.stdout.buffer.write(os.fsencode(line + quirks.newline))
        sys.stdout.flush()


def flood(text, stream=sys.stdout):
    while True:
        stream.write(text * 4096)


FAULTS = {
    "exit": lambda: sys.exit("out of memory"),
    "signal": lambda: os.kill(os.getpid(), signal.SIGTERM),
    "close": lambda: (os.close(1), time.sleep(600)),
    "hang": lambda: time.sleep(600),
    "long-line": lambda: flood("x"),
    "messages": lambda: flood("MESSAGE " + "still thinking " * 60 + "\n"),
    "errors": lambda: flood("x" * 100, sys.stderr),
}


def breed():
    """A child that holds the pipes, and one in a session of its own."""
    for escapes in (False, True):
        if (child := os.fork()) == 0:
            if escapes:
                os.setsid()
            time.sleep(600)
            os._exit(0)
        say(f"MESSAGE process {child}")
    signal.signal(signal.SIGTERM, signal.SIG_IGN)


def read_until_done():
    return list(iter(lambda: input().strip(), "DONE"))


class Brain:
    def __init__(self, fault):
        self.fault = fault
        self.size = 0
        self.taken = []

    def move(self):
        assert len(set(self.taken)) == len(self.taken), "a stone was given twice"
        if quirks.late_about and len(self.taken) <= 1:
            say(quirks.about)
        if quirks.on_cue:
            say(f"MESSAGE thinking {os.getpid()}")
            signal.sigwait([signal.SIGUSR1])
        if self.fault:
            return FAULTS.get(self.fault, lambda: say(self.fault))()
        if quirks.chatty:
            say(f"MESSAGE 1,1{quirks.newline * 2}  {quirks.newline}DEBUG 2,2")
            print("more than a pipe holds " * 10_000, file=sys.stderr)
        points = quirks.moves + [f"{x},{y}" for y in range(self.size) for x in range(self.size)]
        point = next(point for point in points if point not in self.taken)
        self.taken.append(point)
        if quirks.suggest:
            say(f"SUGGEST {point}")
            assert input().strip() == f"PLAY {point}"
        if quirks.suggest != "silent":
            say(point)

    def take_board(self, lines):
        """Like many engines, it keeps the stones that it had."""
        self.taken += [line.rsplit(",", 1)[0] for line in lines]
        if quirks.counts and 2 * sum(line.endswith(",1") for line in lines) > len(lines):
            say("ERROR too many stones")
        else:
            self.move()

    def take_swap2(self, lines):
        """Like Rapfi, it complains of each stone that it cannot read, and answers for the others."""
        for line in lines:
            if len(fields := line.split(",")) == 2 + quirks.swap2_owners:
                self.taken.append(",".join(fields[:2]))
            else:
                say("ERROR bad stone")
        say(dict(answer.split("=") for answer in quirks.swap2).get(str(len(self.taken)), "ERROR no idea"))

    def obey(self, command, rest):
        match None if command in quirks.lacks else command:
            case "START":
                self.size = int(rest)
                say("OK" if quirks.size in (None, self.size) else "ERROR unsupported size")
            case "RESTART":
                self.taken = []
                say("OK")
            case "ABOUT":
                say("" if quirks.late_about else quirks.about)
            case "INFO":
                say(quirks.info)
            case "BEGIN" | "TURN":
                self.taken += [rest] if rest else []
                self.move()
            case "BOARD":
                self.take_board(read_until_done())
            case "SWAP2BOARD" if quirks.swap2:
                self.take_swap2(read_until_done())
            case "END":
                time.sleep(600 if quirks.brood else 0)
                sys.exit()
            case _:
                say(quirks.unknown)


def main():
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    behaves = quirks.only_first_run and quirks.only_first_run.exists()
    if quirks.only_first_run:
        quirks.only_first_run.touch()
    say(f"MESSAGE process {os.getpid()}")
    if quirks.brood:
        breed()
    if quirks.chatty:
        say("Scripted, the engine that says hello")
    brain = Brain(None if behaves else quirks.fault)
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        brain.obey(command, rest)


main()
