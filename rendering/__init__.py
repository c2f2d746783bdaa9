"""Scenes in, image bytes out. Safe to call from several threads at once."""

from rendering.animation import animate
from rendering.picture import Picture, render
from rendering.scene import Scene

__all__ = ["Picture", "Scene", "animate", "render"]
