"""Exact values of moves and tables. docs/odds.md explains the method.

Only `outlook` and `question` import without numpy.
"""

import os

# The matrices are small, so BLAS's own threads cost more than they save, and they would take
# cores from the screen. It reads these once, when numpy loads.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

SOLVER_VERSION = 1
"""Stored beside every cached figure. Raise it when a change alters what the solver finds."""
