#!/usr/bin/env python3
"""Print the licences of the crates and npm packages that a release is built from.

Usage: notices.py TARGET, from the root of the repository.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# A name with its version, the licence that it declares, and its folder.
Package = tuple[str, str, Path]


def crates(platform: str) -> Iterator[Package]:
    command = ["cargo", "metadata", "--format-version", "1", "--locked", "--filter-platform", platform]
    metadata = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    needs = {
        node["id"]: [dep["pkg"] for dep in node["deps"] if any(kind["kind"] is None for kind in dep["dep_kinds"])]
        for node in metadata["resolve"]["nodes"]
    }
    used: set[str] = set()
    waiting = list(metadata["workspace_members"])
    while waiting:
        if (crate := waiting.pop()) not in used:
            used.add(crate)
            waiting += needs[crate]
    for package in metadata["packages"]:
        if package["id"] in used and package["source"]:
            yield f"{package['name']} {package['version']}", package["license"], Path(package["manifest_path"]).parent


def page_packages() -> Iterator[Package]:
    for place, package in json.loads(Path("web/package-lock.json").read_text(encoding="utf-8"))["packages"].items():
        if place and not package.get("dev"):
            name = place.rpartition("node_modules/")[2]
            yield f"{name} {package['version']}", package.get("license", "see below"), Path("web", place)


def main() -> None:
    users_by_text: dict[str, list[str]] = {}
    for name, licence, folder in sorted([*crates(sys.argv[1]), *page_packages()]):
        print(f"{name}: {licence}")
        for file in sorted(folder.glob("*")):
            if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                users_by_text.setdefault(file.read_text(encoding="utf-8", errors="replace").strip(), []).append(name)
    for text, users in users_by_text.items():
        print(f"\n{'=' * 78}\n{', '.join(users)}\n\n{text}")


if __name__ == "__main__":
    main()
