"""Pillow's private parts change without notice, so the pictures use none."""

import ast
from pathlib import Path

import pytest

import rendering

INTERNALS = {"im", "core", "getim", "ImagingCore"}
"""The ways to Pillow's C layer that have no underscore."""


def private_uses(source):
    """Without types, any private attribute of another object is taken to be Pillow's."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            names.append(node.attr)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "getattr":
            names.append(ast.unparse(node.args[1]).strip("'"))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            paths = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".") for alias in node.names]
            names += [part for path in paths if path.startswith("PIL") for part in path.split(".")]
    public = {"_replace", "_asdict", "__name__", "__getitem__"}
    return [name for name in names if name in INTERNALS or (name.startswith("_") and name not in public)]


def test_no_module_uses_private_pillow():
    uses = {
        str(path): private_uses(path.read_text("utf-8")) for path in Path(rendering.__path__[0]).rglob("*.py")
    }
    assert len(uses) > 20
    assert {path: names for path, names in uses.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "self._image.im.paste(pixels, box)",
        "image._new(pixels)",
        "Image.core.fill('L', size)",
        "getattr(image, 'im')",
        "from PIL._imaging import fill",
        "from PIL import _imaging",
        "import PIL._util",
    ],
)
def test_private_use_is_noticed(source):
    assert private_uses(source)
