"""Prints the seconds that Pillow takes to encode every image under a folder as PNG. Reading is not timed."""

import io
import sys
import time
from pathlib import Path

from PIL import Image

seconds = 0.0
for file in Path(sys.argv[1]).rglob("*"):
    if file.suffix in (".png", ".jpg"):
        with Image.open(file) as image:
            image.load()
            start = time.perf_counter()
            image.save(io.BytesIO(), "PNG")
            seconds += time.perf_counter() - start
print(seconds)
