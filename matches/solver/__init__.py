"""The solver behind the bots and the review. Its functions take and return plain values, and use no Django."""

import os

# NumPy's BLAS reads these as it loads. Its threads would take the cores that serve players, and gain nothing here.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
