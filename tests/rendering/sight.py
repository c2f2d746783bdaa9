"""Pictures as different eyes and screens show them."""

from io import BytesIO

from PIL import Image, ImageChops

from rendering import render

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear light.
_MATRICES = {
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "greyscale": (0.213, 0.715, 0.072, 0) * 3,
}
SIGHTS = tuple(_MATRICES)
PHONE_WIDTH = 400
_GAMMA = 2.2


def pixels(scene):
    return Image.open(BytesIO(render(scene).data)).convert("RGB")


def seen_with(sight, image):
    linear = image.point(lambda level: round(255 * (level / 255) ** _GAMMA))
    seen = linear.convert("RGB", _MATRICES[sight])
    return seen.point(lambda level: round(255 * (level / 255) ** (1 / _GAMMA)))


def on_a_phone(image):
    return image.resize((PHONE_WIDTH, image.height * PHONE_WIDTH // image.width), Image.Resampling.LANCZOS)


def changed(first, second, by=24):
    """How many pixels differ clearly in some channel."""
    red, green, blue = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[by:])


def colours_in(image):
    return {colour for _count, colour in image.getcolors()}
