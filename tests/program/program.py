"""Runs coin-game for the tests in this folder. Their arguments are the command that runs it."""

import subprocess
import sys

COMMAND = sys.argv[1:]
WINDOWS = COMMAND[-1].endswith(".exe")
NEWLINE = "\r\n" if WINDOWS else "\n"


def run(text, *arguments, stdout=subprocess.PIPE):
    data = text if isinstance(text, bytes) else text.encode()
    done = subprocess.run(
        [*COMMAND, *arguments], input=data, stdout=stdout, stderr=subprocess.PIPE, check=False
    )
    output, message = ((text or b"").decode() for text in (done.stdout, done.stderr))
    return done.returncode, output.replace(NEWLINE, "\n"), message.replace(NEWLINE, "\n")
