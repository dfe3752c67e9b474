"""Vector instructions for the top-k kernel, one lane per query word.

numba does not vectorise such short loops itself. LLVM lowers these to whatever the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from explorer.similarity.ranking import MILLION, ROUNDER

LANES = 16
FLAGS = 64
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_BYTES = ir.VectorType(ir.IntType(8), FLAGS)
# To a caller an intrinsic lacks its first parameter, which its declared type does not show.
_instruction: Any = intrinsic


def _address(context: Any, builder: Any, kind: Any, array: Any, row: Any, vector: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [row])


def _spread(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(_FLOATS, None), value, ir.IntType(32)(0))
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
    return builder.shuffle_vector(first, first, everywhere)


def _bits(builder: Any, truths: Any) -> Any:
    return builder.zext(builder.bitcast(truths, ir.IntType(truths.type.count)), ir.IntType(64))


@_instruction
def accumulate(_: Any, sums: Any, row: Any, queries: Any, slot: Any, weight: Any, dice: Any) -> Any:
    """sums[row] += queries[slot] * weight, or for Dice† their minimum."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target = _address(context, builder, sums, values[0], values[1], _FLOATS)
        source = _address(context, builder, queries, values[2], values[3], _FLOATS)
        ours, theirs = builder.load(source, align=4), _spread(builder, values[4])
        least = builder.select(builder.fcmp_ordered("<", ours, theirs), ours, theirs)
        term = builder.select(values[5], least, builder.fmul(ours, theirs))
        builder.store(builder.fadd(builder.load(target, align=4), term), target, align=4)

    return types.void(sums, types.intp, queries, types.intp, types.float32, dice), generate


@_instruction
def divide(_: Any, sums: Any, row: Any, halves: Any, half: Any) -> Any:
    """sums[row] /= halves + half"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target = _address(context, builder, sums, values[0], values[1], _FLOATS)
        source = _address(context, builder, halves, values[2], ir.IntType(32)(0), _FLOATS)
        both = builder.fadd(builder.load(source, align=4), _spread(builder, values[3]))
        builder.store(builder.fdiv(builder.load(target, align=4), both), target, align=4)

    return types.void(sums, types.intp, halves, types.float32), generate


@_instruction
def take_above(_: Any, sums: Any, row: Any, floors: Any, scores: Any) -> Any:
    """Move sums[row], in millionths, to `scores`. Returns a bit for each lane above its floor."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero, rounder = ir.IntType(32)(0), _spread(builder, ir.FloatType()(float(ROUNDER)))
        source = _address(context, builder, sums, values[0], values[1], _FLOATS)
        floor = builder.load(_address(context, builder, floors, values[2], zero, _FLOATS), align=4)
        million = _spread(builder, ir.FloatType()(float(MILLION)))
        scaled = builder.fmul(builder.load(source, align=4), million)
        score = builder.fsub(builder.fadd(scaled, rounder), rounder)
        builder.store(ir.Constant(_FLOATS, None), source, align=4)
        builder.store(score, _address(context, builder, scores, values[3], zero, _FLOATS), align=4)
        return _bits(builder, builder.fcmp_ordered(">", score, floor))

    return types.int64(sums, types.intp, floors, scores), generate


@_instruction
def take_flags(_: Any, flags: Any, group: Any) -> Any:
    """Clear a group of 64 byte flags. Returns a bit for each that was set."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, flags, values[0], values[1], _BYTES)
        clear = ir.Constant(_BYTES, None)
        found = builder.icmp_unsigned("!=", builder.load(address, align=1), clear)
        builder.store(clear, address, align=1)
        return _bits(builder, found)

    return types.int64(flags, types.intp), generate


@_instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.int64), generate
