"""The decorators that compile kernels, and the machine instructions that numba lacks."""

import inspect
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

from engine.arrays import Int32s
from engine.kernel_cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_COMMON = {"error_model": "numpy", "no_cfunc_wrapper": True}
_cache_setting = threading.Lock()

# Casts for kernels. numba checks a signed index for being negative on every use, and compiles
# a step again for each width of integer that it is given.
index = cast(Callable[[Any], int], np.uint32)
long_index = cast(Callable[[Any], int], np.uint64)
signed = cast(Callable[[Any], int], np.int64)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and frees the GIL."""
    return _cached(function)


def bare_kernel(function: Function) -> Function:
    """A kernel that allocates nothing and returns no array, and so counts no references."""
    return _cached(function, _nrt=False)


def _cached(function: Function, **options: bool) -> Function:
    with _cache_setting:
        numba.config.CACHE_DIR = str(cache_folder(Path(inspect.getfile(function)).parent))
        return cast(Function, numba.njit(nogil=True, cache=True, **_COMMON, **options)(function))


def step(function: Function) -> Function:
    """Compile a function that only kernels call. Without a Python entry it compiles sooner."""
    compiled = numba.njit(no_cpython_wrapper=True, **_COMMON)
    return cast(Function, compiled(function))


def inlined(function: Function) -> Function:
    """A small step of a hot loop. It must not allocate, and so needs no reference counting."""
    compiled = numba.njit(no_cpython_wrapper=True, forceinline=True, _nrt=False, **_COMMON)
    return cast(Function, compiled(function))


def _is_set(_: Any, flag: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        value = builder.load_atomic(array.data, "monotonic", 4)
        return builder.icmp_signed("!=", value, value.type(0))

    return numba.boolean(flag), generate


def _lowest_bit(_: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, words: Any) -> Any:
        return builder.cttz(words[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.uint64), generate


# Reads `Control.cancel_flag` in a kernel. A plain read would be hoisted out of the loop.
is_set: Callable[[Int32s], bool] = intrinsic(_is_set)
lowest_bit: Callable[[Any], int] = intrinsic(_lowest_bit)
