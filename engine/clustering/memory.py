"""Refuses a matrix that will not fit, before or instead of running out of memory."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import psutil

from engine.messages import Message, Offer, UserError, msg

GB = 10**9
MAX_MATRIX_BYTES = 8 * GB


def spare_bytes() -> int:
    """The most that one matrix may take now. Some memory is left for everything else."""
    return min(MAX_MATRIX_BYTES, psutil.virtual_memory().available * 4 // 5)


@contextmanager
def room_for(size: int, need: Message, *offers: Offer) -> Iterator[None]:
    """Guard work that allocates `size` bytes. `need` is a sentence that says what for."""
    if size > MAX_MATRIX_BYTES:
        most = MAX_MATRIX_BYTES // GB
        raise UserError(msg("{need} The limit is {most} GB.", need=need, most=most), *offers)
    no_room = UserError(msg("{need} That much memory is not free.", need=need), *offers)
    if size > spare_bytes():
        raise no_room
    try:
        yield
    except MemoryError:  # A cap on this process does not show in the machine's free memory.
        raise no_room from None


def room_for_features(rows: int, width: int) -> AbstractContextManager[None]:
    size = 8 * rows * width
    need = msg(
        "{rows} rows of {width} numbers and categories take {size:,.2f} GB.",
        rows=rows,
        width=width,
        size=size / GB,
    )
    return room_for(size, need)
