"""A vector type for Numba. LLVM turns it into whatever vector instructions the processor has.

Operators work lane by lane, and a plain integer stands for itself in every lane. A comparison is
signed and gives a mask: all ones (-1) in the lanes where it holds, and 0 in the others.
"""

import operator
from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import types

LANES: Final = 32
BITS: Final = LANES * 16

Lanes: TypeAlias = Any
F = TypeVar("F", bound=Callable[..., Any])

# Numba's own annotations leave these out, or count the typing context as a caller's argument.
_numba: Any = extending
_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
intrinsic: _Decorator = _numba.intrinsic
lower_builtin: Callable[..., _Decorator] = _numba.lower_builtin
type_callable: Callable[..., _Decorator] = _numba.type_callable


def compiled(function: F) -> F:
    """Compile a part of the kernel, which allocates nothing and is never called from Python."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, numba.njit(forceinline=True, **options)(function))


class _Vector(types.Type):
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Vector({BITS // bits} x {bits})")


_LANES: Final = _Vector(16)


def _llvm(vector: _Vector, bits: int | None = None) -> Any:
    return ir.VectorType(ir.IntType(bits or vector.bits), BITS // vector.bits)


@extending.register_model(_Vector)
class _Model(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, _llvm(vector))  # type: ignore[no-untyped-call]


def _spread(builder: Any, vector: _Vector, value: Any) -> Any:
    if isinstance(value.type, ir.VectorType):
        return value
    lane = ir.IntType(vector.bits)
    value = (builder.trunc if value.type.width > vector.bits else builder.sext)(value, lane)
    first = builder.insert_element(_llvm(vector)(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _llvm(vector, 32)(None))


def _define(function: Any, instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        fits = isinstance(left, _Vector) and (right == left or isinstance(right, types.Integer))
        return left if fits else None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        left, right = args[0], _spread(builder, signature.return_type, args[1])
        if instruction.isidentifier():
            return getattr(builder, instruction)(left, right)
        return builder.sext(builder.icmp_signed(instruction, left, right), left.type)

    type_callable(function)(lambda context: typer)
    lower_builtin(function, _Vector, _Vector)(lower)
    lower_builtin(function, _Vector, types.Integer)(lower)


for _instruction, *_functions in (
    ("add", operator.add, operator.iadd),
    ("sub", operator.sub, operator.isub),
    ("and_", operator.and_, operator.iand),
    ("or_", operator.or_, operator.ior),
    ("xor", operator.xor, operator.ixor),
    ("shl", operator.lshift),
    ("lshr", operator.rshift),
    ("==", operator.eq),
    ("!=", operator.ne),
    (">", operator.gt),
):
    for _function in _functions:
        _define(_function, _instruction)


@type_callable(operator.invert)
def _type_invert(context: Any) -> Any:
    return lambda value: value if isinstance(value, _Vector) else None


@lower_builtin(operator.invert, _Vector)
def _invert(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.xor(args[0], _spread(builder, signature.return_type, ir.IntType(64)(-1)))


def _address(context: Any, builder: Any, row_type: Any, row: Any) -> Any:
    data = context.make_array(row_type)(context, builder, row).data
    return builder.bitcast(data, _llvm(_Vector(row_type.dtype.bitwidth)).as_pointer())


@intrinsic
def get(typing: Any, row: Any) -> Any:
    """The vector in an array of ``BITS`` bits."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, row, args[0]), align=2)

    return _Vector(row.dtype.bitwidth)(row), lower


@intrinsic
def put(typing: Any, row: Any, vector: Any) -> Any:
    """Store a vector in such an array."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[1], _address(context, builder, row, args[0]), align=2)
        return context.get_dummy_value()

    return types.void(row, vector), lower


@intrinsic
def lanes_of(typing: Any, value: Any) -> Any:
    """An integer in every lane, or the bits of a vector of wider numbers cut into lanes."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(_spread(builder, _LANES, args[0]), _llvm(_LANES))

    return _LANES(value), lower


@intrinsic
def where(typing: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    """``chosen`` in the lanes of the mask, and ``otherwise`` in the rest."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        holds = builder.icmp_signed("<", args[0], args[0].type(None))
        return builder.select(holds, *(_spread(builder, _LANES, value) for value in args[1:]))

    return _LANES(mask, chosen, otherwise), lower


@intrinsic
def bits_of(typing: Any, mask: Any) -> Any:
    """A mask as an integer, with a bit for each lane."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        holds = builder.icmp_signed("<", args[0], args[0].type(None))
        return builder.zext(builder.bitcast(holds, ir.IntType(LANES)), ir.IntType(64))

    return types.int64(mask), lower


@intrinsic
def first_lane(typing: Any, bits: Any) -> Any:
    """The lowest lane among some ``bits_of`` a mask."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.IntType(1)(1))

    return types.uint64(types.int64), lower


@intrinsic
def scaled(typing: Any, high: Any, low: Any, bound: Any) -> Any:
    """``bound`` times the fraction whose 32 bits are ``high`` and ``low``, rounded down."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wide = _llvm(_LANES, 32)

        def upper_half(left: Any, right: Any) -> Any:
            product = builder.mul(builder.zext(left, wide), builder.zext(right, wide))
            return builder.trunc(builder.lshr(product, wide([16] * LANES)), left.type)

        high, low, bound = args
        middle = builder.mul(high, bound)
        carry = builder.icmp_unsigned("<", builder.add(middle, upper_half(low, bound)), middle)
        return builder.add(upper_half(high, bound), builder.zext(carry, bound.type))

    return _LANES(high, low, bound), lower
