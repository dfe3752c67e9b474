"""Vector instructions for the top-k kernel, one lane per query word."""

from typing import Any

from llvmlite import ir
from numba import types

from explorer.bits import address, as_bits, instruction, spread
from explorer.similarity.ranking import MILLION, ROUNDER

LANES = 16
_FLOATS = ir.VectorType(ir.FloatType(), LANES)


def _spread(builder: Any, value: Any) -> Any:
    return spread(builder, value, _FLOATS)


@instruction
def accumulate(_: Any, sums: Any, row: Any, queries: Any, slot: Any, weight: Any, dice: Any) -> Any:
    """sums[row] += queries[slot] * weight, or for Dice† their minimum."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target = address(context, builder, sums, values[0], values[1], _FLOATS)
        source = address(context, builder, queries, values[2], values[3], _FLOATS)
        ours, theirs = builder.load(source, align=4), _spread(builder, values[4])
        least = builder.select(builder.fcmp_ordered("<", ours, theirs), ours, theirs)
        term = builder.select(values[5], least, builder.fmul(ours, theirs))
        builder.store(builder.fadd(builder.load(target, align=4), term), target, align=4)

    return types.void(sums, types.intp, queries, types.intp, types.float32, dice), generate


@instruction
def divide(_: Any, sums: Any, row: Any, halves: Any, half: Any) -> Any:
    """sums[row] /= halves + half"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target = address(context, builder, sums, values[0], values[1], _FLOATS)
        source = address(context, builder, halves, values[2], ir.IntType(32)(0), _FLOATS)
        both = builder.fadd(builder.load(source, align=4), _spread(builder, values[3]))
        builder.store(builder.fdiv(builder.load(target, align=4), both), target, align=4)

    return types.void(sums, types.intp, halves, types.float32), generate


@instruction
def take_above(_: Any, sums: Any, row: Any, floors: Any, scores: Any) -> Any:
    """Move sums[row], in millionths, to `scores`. Returns a bit for each lane above its floor."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero, rounder = ir.IntType(32)(0), _spread(builder, ir.FloatType()(float(ROUNDER)))
        source = address(context, builder, sums, values[0], values[1], _FLOATS)
        floor = builder.load(address(context, builder, floors, values[2], zero, _FLOATS), align=4)
        million = _spread(builder, ir.FloatType()(float(MILLION)))
        scaled = builder.fmul(builder.load(source, align=4), million)
        score = builder.fsub(builder.fadd(scaled, rounder), rounder)
        builder.store(ir.Constant(_FLOATS, None), source, align=4)
        builder.store(score, address(context, builder, scores, values[3], zero, _FLOATS), align=4)
        return as_bits(builder, builder.fcmp_ordered(">", score, floor))

    return types.int64(sums, types.intp, floors, scores), generate
