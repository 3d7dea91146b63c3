"""Runs ttsbuild, that of this folder if it has one, and then prints its seconds of processor time."""

import runpy
import sys
import time
from pathlib import Path

if Path("tts_builder").is_dir():
    sys.path.insert(0, "")

if __name__ == "__main__":  # A worker process imports this file again.
    try:
        runpy.run_module("tts_builder", run_name="__main__")
    finally:
        print(time.process_time())
