"""Scenes in, image bytes out. Safe to call from several threads at once."""

from rendering.animation import animate
from rendering.picture import Picture, render, render_shared
from rendering.scene import Scene, locate

__all__ = ["Picture", "Scene", "animate", "locate", "render", "render_shared"]
