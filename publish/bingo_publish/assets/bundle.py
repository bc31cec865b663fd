"""A set of built assets, as it lies in the cache."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Bundle:
    """A folder with `files/` to serve, and `names.json` to find them by."""

    folder: Path

    def copy_to(self, target: Path) -> dict[str, str]:
        """Returns the content-hashed file name of each part."""
        shutil.copytree(self.folder / "files", target, dirs_exist_ok=True)
        return dict(json.loads((self.folder / "names.json").read_text(encoding="utf-8")))
