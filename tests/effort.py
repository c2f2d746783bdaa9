"""How long the seeded random runs are. `THOROUGH=1 pytest` runs the long ones."""

import os


def either(*, quick, thorough):
    return thorough if os.environ.get("THOROUGH") else quick
