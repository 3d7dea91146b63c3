"""Runs a command, and prints the most megabytes that it and its workers held at one moment."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil

command = psutil.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
peak = 0
while command.poll() is None:
    with suppress(psutil.Error):
        peak = max(peak, sum(each.memory_info().rss for each in [command, *command.children(recursive=True)]))
    time.sleep(0.005)
print(peak / 2**20)
sys.exit(command.returncode)
