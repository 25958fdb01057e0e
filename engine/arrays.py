"""Names for the array types that the engine passes around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Int32s = NDArray[np.int32]
Int64s = NDArray[np.int64]
Bits = NDArray[np.uint64]
Bools = NDArray[np.bool_]
