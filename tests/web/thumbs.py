"""How someone plays each game on the picture: given the labels in sight, the one to tap."""

import re


def tribalance(labels, _rng):
    def promise(label):
        points, chance = map(int, re.search(r"(\d+) points?, (\d+)%", label).groups())
        return chance, points

    if "Place it anyway" in labels:
        return "Place it anyway"
    spaces = [label for label in labels if "%" in label]
    return max(spaces, key=promise) if spaces else labels[0]


def pipeline(labels, rng):
    def having(*words):
        return [label for label in labels if all(each in label for each in words)]

    if having("↻"):
        return rng.choice(having("↻"))
    in_hand = having("Yes, end") + having("flip it") + having("to get back") + having(" here")
    if in_hand:
        return rng.choice(in_hand)
    if catches := having("Catch"):
        return catches[0]
    if jobs := having("a tile to", "you") or having("a tile to"):
        return rng.choice(jobs)
    return rng.choice(having("pick up") + having("End turn") * 3)


THUMBS = {"tribalance": tribalance, "pipeline": pipeline}


def thumb_for(game):
    """A game without taps of its own is played from whatever it offers."""
    return THUMBS.get(str(game), lambda labels, rng: rng.choice(labels))
