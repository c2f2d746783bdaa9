"""How the computer plays Tribalance."""

import os

# NumPy reads this when it is imported. Its threads would spin on every core, for products this small.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
