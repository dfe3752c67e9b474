"""Instructions that look at 64 bytes at once, for compiled loops. Importing this loads numba.

numba does not vectorise such loops itself. LLVM lowers these to whatever the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

GROUP = 64
_BYTES = ir.VectorType(ir.IntType(8), GROUP)
# To a caller an intrinsic lacks its first parameter, which its declared type does not show.
instruction: Any = intrinsic


def address(context: Any, builder: Any, kind: Any, array: Any, row: Any, vector: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [row])


def as_bits(builder: Any, truths: Any) -> Any:
    return builder.zext(builder.bitcast(truths, ir.IntType(truths.type.count)), ir.IntType(64))


def spread(builder: Any, value: Any, vector: Any) -> Any:
    first = builder.insert_element(ir.Constant(vector, None), value, ir.IntType(32)(0))
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), vector.count), None)
    return builder.shuffle_vector(first, first, everywhere)


@instruction
def find_byte(_: Any, data: Any, group: Any, byte: Any) -> Any:
    """A bit for each byte of a group that equals `byte`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        found = builder.load(address(context, builder, data, values[0], values[1], _BYTES), align=1)
        wanted = spread(builder, values[2], _BYTES)
        return as_bits(builder, builder.icmp_unsigned("==", found, wanted))

    return types.int64(data, types.intp, types.uint8), generate


@instruction
def take_flags(_: Any, flags: Any, group: Any) -> Any:
    """Clear a group of byte flags. Returns a bit for each that was set."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        place = address(context, builder, flags, values[0], values[1], _BYTES)
        clear = ir.Constant(_BYTES, None)
        found = builder.icmp_unsigned("!=", builder.load(place, align=1), clear)
        builder.store(clear, place, align=1)
        return as_bits(builder, found)

    return types.int64(flags, types.intp), generate


@instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.int64), generate


@instruction
def prefetch(_: Any, array: Any, at: Any) -> Any:
    """Start fetching `array[at]` into the cache. Harmless past the array's end."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        item = context.get_data_type(array.dtype)
        place = address(context, builder, array, values[0], values[1], item)
        byte, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [byte, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [byte], kind)
        # For reading, into every level, as data.
        builder.call(function, [builder.bitcast(place, byte), number(0), number(3), number(1)])

    return types.void(array, types.intp), generate
