"""Scripts that build and check the site. They are not installed with the package."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PACKAGE = "catsmile_ppca"
