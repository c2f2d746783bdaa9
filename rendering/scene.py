"""What is to be drawn, and how a kind of scene names its painter."""

from dataclasses import dataclass
from functools import lru_cache, singledispatch

from PIL.Image import Image

from rendering.composing import compose
from rendering.kit import Canvas, drawing
from rendering.kit.art import image_of
from rendering.kit.geometry import Box
from rendering.parts import Part, Stage

_STAGES_KEPT = 64


@dataclass(frozen=True)
class Scene:
    """All that a picture shows, as plain hashable data. Its words are already translated."""


@dataclass(frozen=True, kw_only=True)
class PeopleScene(Scene):
    """It shows people's names, which a front end puts in before it is drawn."""

    people: tuple[int | None, ...]
    """Their user ids."""
    names: tuple[tuple[str, ...], ...]
    """For each, what they may be called. The first that the font can write is drawn."""


@singledispatch
def paint(scene: Scene) -> Image:
    """The scene as a palette image (see `Palette.apply`).

    A package adds its painter with `@arrange.register`, or with `@paint.register` if nothing in the picture
    ever moves, and imports it wherever it exports its scene.
    """
    if arrange.dispatch(type(scene)) is arrange.dispatch(Scene):
        raise TypeError(f"{type(scene).__name__} has no painter")
    return compose(stage_of(scene))


@singledispatch
def arrange(scene: Scene) -> Stage:
    """The scene as parts. One that is only painted is a single part."""
    return Stage(image_of(whole(scene)).size, [Part("picture", whole(scene))])


@lru_cache(_STAGES_KEPT)
def stage_of(scene: Scene) -> Stage:
    """Arranged once for the channel and all the pages that show the same scene."""
    return arrange(scene)


@drawing
def whole(scene: Scene) -> Canvas:
    return Canvas(paint(scene))


@singledispatch
def locate(scene: Scene) -> dict[str, Box]:
    """Where in the painted image each place lies that can be tapped, by its name. No two overlap."""
    return {}
