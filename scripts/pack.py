#!/usr/bin/env python3
"""Pack the site's engine with xz.

Usage: pack.py EFFORT WASM PACKED, with an effort from 0 to 9.
"""

import lzma
import sys
from pathlib import Path

effort, wasm, packed = sys.argv[1:]
# WebAssembly's bytes have no alignment, and the worker must find room for the dictionary.
settings = {"id": lzma.FILTER_LZMA2, "preset": int(effort), "lc": 4, "pb": 0, "dict_size": 8 << 20}
Path(packed).write_bytes(lzma.compress(Path(wasm).read_bytes(), check=lzma.CHECK_CRC32, filters=[settings]))
