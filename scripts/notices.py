#!/usr/bin/env python3
"""Print the licences of the crates and npm packages that a release is built from.

Usage: notices.py TARGET CRATE, from the root of the repository. Only the crate `michaelmas` holds the page.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# A name with its version, the licence that it declares, its folder, and its authors where they are known.
Package = tuple[str, str, Path, list[str]]


def crates(platform: str, root: str) -> Iterator[Package]:
    command = ["cargo", "metadata", "--format-version", "1", "--locked", "--filter-platform", platform]
    metadata = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    needs = {
        node["id"]: [dep["pkg"] for dep in node["deps"] if any(kind["kind"] is None for kind in dep["dep_kinds"])]
        for node in metadata["resolve"]["nodes"]
    }
    used: set[str] = set()
    waiting = [package["id"] for package in metadata["packages"] if package["name"] == root]
    while waiting:
        if (crate := waiting.pop()) not in used:
            used.add(crate)
            waiting += needs[crate]
    for package in metadata["packages"]:
        if package["id"] in used and package["source"]:
            folder = Path(package["manifest_path"]).parent
            yield f"{package['name']} {package['version']}", package["license"], folder, package["authors"]


def page_packages() -> Iterator[Package]:
    for place, package in json.loads(Path("web/package-lock.json").read_text(encoding="utf-8"))["packages"].items():
        # The optional ones are the build tools' native parts, of which nothing is in a release.
        if place and not package.get("dev") and not package.get("optional"):
            name = place.rpartition("node_modules/")[2]
            yield f"{name} {package['version']}", package.get("license", "see below"), Path("web", place), []


def standard_text(name: str, licence: str, authors: list[str]) -> str:
    """For a package that declares a licence and comes without its text."""
    if "MIT" in licence.split(" OR "):
        holders = ", ".join(authors) or f"The authors of {name.split()[0]}"
        ours = Path("LICENSE-MIT").read_text(encoding="utf-8")
        return re.sub(r"(?m)^Copyright .*", lambda _: f"Copyright (c) {holders}", ours)
    if licence == "Apache-2.0":
        return Path("LICENSE-APACHE").read_text(encoding="utf-8")
    if licence == "CC-BY-3.0":
        return "https://creativecommons.org/licenses/by/3.0/legalcode\nCREDITS.md names the artists."
    sys.exit(f"{name} comes without the text of its licence, {licence}; add one to {sys.argv[0]}")


def main() -> None:
    users_by_text: dict[str, list[str]] = {}
    platform, root = sys.argv[1:]
    for name, licence, folder, authors in sorted([*crates(platform, root), *(page_packages() if root == "michaelmas" else [])]):
        print(f"{name}: {licence}")
        files = [file for file in sorted(folder.glob("*")) if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
        texts = [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]
        for text in texts or [standard_text(name, licence, authors)]:
            users_by_text.setdefault(text.strip(), []).append(name)
    for text, users in users_by_text.items():
        print(f"\n{'=' * 78}\n{', '.join(users)}\n\n{text}")


if __name__ == "__main__":
    main()
