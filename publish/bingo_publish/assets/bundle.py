"""A set of built assets, as it lies in the cache."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Bundle:
    """A folder with `files/` to serve, `names.json` to find them by, and `licences.txt`."""

    folder: Path

    @property
    def names(self) -> dict[str, str]:
        """The content-hashed file name of each part."""
        return dict(json.loads((self.folder / "names.json").read_text(encoding="utf-8")))

    @property
    def licences(self) -> str:
        return (self.folder / "licences.txt").read_text(encoding="utf-8")

    def copy_to(self, target: Path) -> None:
        shutil.copytree(self.folder / "files", target, dirs_exist_ok=True)
