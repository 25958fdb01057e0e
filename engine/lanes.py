"""Vector registers for kernels: one operation on many numbers at once.

numba vectorises only simple loops, and keeps their running totals in memory. With these
values a kernel holds them in registers. LLVM maps them to whatever the processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
Lanes = Any  # LANES floats; `+`, `-`, `*` and `/` work lane by lane
Codes = Any  # LANES integers of 32 bits
Tally = Any  # 64 counters, one for each bit of a word


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, width: int) -> None:
        self.llvm = ir.VectorType(element, width)
        super().__init__(f"Vector({element}, {width})")


register_model(_Vector)(lambda manager, vector: models.PrimitiveModel(manager, vector, vector.llvm))
_FLOATS = _Vector(ir.DoubleType(), LANES)
_CODES = _Vector(ir.IntType(32), LANES)
_TALLY = _Vector(ir.IntType(32), 64)


def _code(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, values: emit(builder, *values)


def _call(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    shape = ir.FunctionType(returns, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, shape, f"llvm.{name}.v{LANES}f64")
    return builder.call(function, values)


def _repeat(builder: Any, value: Any, vector: _Vector) -> Any:
    first = builder.insert_element(vector.llvm(None), value, cgutils.int32_t(0))
    return builder.shuffle_vector(
        first, first, ir.VectorType(cgutils.int32_t, vector.llvm.count)(None)
    )


def _address(context: Any, builder: Any, signature: Any, values: Any, vector: _Vector) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), vector.llvm.as_pointer())


def _load(_: Any, array: Any, at: Any) -> Any:
    vector = _FLOATS if array.dtype == types.float64 else _CODES

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature, values, vector)
        return builder.load(address, align=4, typ=vector.llvm)

    return vector(array, types.intp), generate


def _gather(_: Any, matrix: Any, rows: Any, column: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cells, row_numbers = (
            context.make_array(signature.args[n])(context, builder, values[n]) for n in (0, 1)
        )
        width, lanes = builder.extract_value(cells.shape, 1), _FLOATS.llvm(None)
        for lane in map(cgutils.int32_t, range(LANES)):
            row = builder.zext(builder.load(builder.gep(row_numbers.data, [lane])), width.type)
            cell = builder.gep(cells.data, [builder.add(builder.mul(row, width), values[2])])
            lanes = builder.insert_element(lanes, builder.load(cell), lane)
        return lanes

    return _FLOATS(matrix, rows, types.intp), generate


def _store(_: Any, array: Any, at: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values, vector), align=4)

    return types.none(array, types.intp, vector), generate


def _spread(_: Any, value: Any) -> Any:
    return _FLOATS(types.float64), _code(lambda builder, value: _repeat(builder, value, _FLOATS))


def _spread_code(_: Any, value: Any) -> Any:
    return _CODES(types.int32), _code(lambda builder, value: _repeat(builder, value, _CODES))


def _add_square(_: Any, total: Any, gap: Any) -> Any:
    emit = _code(lambda b, total, gap: _call(b, "fmuladd", _FLOATS.llvm, gap, gap, total))
    return _FLOATS(total, gap), emit


def _where_less(_: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    emit = _code(lambda b, left, right, *sides: b.select(b.fcmp_ordered("<", left, right), *sides))
    return _FLOATS(left, right, then, otherwise), emit


def _bits_less(_: Any, left: Any, right: Any) -> Any:
    def emit(builder: Any, left: Any, right: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<", left, right), ir.IntType(LANES))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(left, right), _code(emit)


def _lane_by_lane(name: str) -> Any:
    emit = _code(lambda builder, lanes: _call(builder, name, _FLOATS.llvm, lanes))
    return intrinsic(lambda _, lanes: (_FLOATS(lanes), emit))


def _define(symbol: Any, instruction: str) -> None:
    emit = _code(lambda builder, left, right: getattr(builder, instruction)(left, right))
    apply = intrinsic(lambda _, left, right: (_FLOATS(left, right), emit))
    overload(symbol, jit_options={"forceinline": True})(
        lambda a, b: (lambda a, b: apply(a, b)) if a == b == _FLOATS else None
    )


def _empty_tally(_: Any) -> Any:
    return _TALLY(), _code(lambda builder: _TALLY.llvm(None))


def _add_to_bits(_: Any, tally: Any, word: Any, weight: Any) -> Any:
    def emit(builder: Any, tally: Any, word: Any, weight: Any) -> Any:
        bits = builder.bitcast(word, ir.VectorType(ir.IntType(1), 64))
        return builder.select(bits, builder.add(tally, _repeat(builder, weight, _TALLY)), tally)

    return _TALLY(tally, types.int64, types.int32), _code(emit)


# `load` and `store` count from the start of a contiguous array, and check no bounds.
load: Callable[[Any, int], Lanes | Codes] = intrinsic(_load)
store: Callable[[Any, int, Lanes | Codes | Tally], None] = intrinsic(_store)
gather: Callable[[Any, Any, int], Lanes] = intrinsic(_gather)  # a column of LANES rows
spread: Callable[[float], Lanes] = intrinsic(_spread)
spread_code: Callable[[int], Codes] = intrinsic(_spread_code)
add_square: Callable[[Lanes, Lanes], Lanes] = intrinsic(_add_square)
where_less: Callable[[Lanes, Lanes, Lanes, Lanes], Lanes] = intrinsic(_where_less)
bits_less: Callable[[Lanes, Lanes], int] = intrinsic(_bits_less)
root: Callable[[Lanes], Lanes] = _lane_by_lane("sqrt")
absolute: Callable[[Lanes], Lanes] = _lane_by_lane("fabs")
empty_tally: Callable[[], Tally] = intrinsic(_empty_tally)
add_to_bits: Callable[[Tally, int, int], Tally] = intrinsic(_add_to_bits)
_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
