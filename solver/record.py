"""`Record`, the base of the results that were released as named tuples and have gained fields since.

A program may unpack such a result, so its tuple cannot grow. A later field is an attribute beside the tuple.
"""

from collections.abc import Iterable
from inspect import Parameter, Signature
from operator import itemgetter
from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Record(tuple[Any, ...]):
    """A named tuple with later fields, declared as a dataclass is.

    The fields before `_: KW_ONLY` make the tuple, which programs may unpack. A field after it needs a default, and is
    given by name. `_replace`, `_asdict` and equality with another record take it in.
    """

    _fields: ClassVar[tuple[str, ...]]
    _later: ClassVar[dict[str, Any]]
    """The fields that are not in the tuple, with their defaults."""
    _field_defaults: ClassVar[dict[str, Any]]
    __signature__: ClassVar[Signature]

    def __init_subclass__(cls) -> None:
        names = list(cls.__annotations__)
        # A program's own subclass of a result keeps that result's fields.
        if "_" not in names and hasattr(cls, "_fields"):
            return
        divider = names.index("_") if "_" in names else len(names)
        cls._fields = tuple(names[:divider])
        cls._later = {name: vars(cls)[name] for name in names[divider + 1 :]}
        cls._field_defaults = {name: vars(cls)[name] for name in cls._fields if name in vars(cls)}
        type.__setattr__(cls, "__match_args__", cls._fields)
        for place, name in enumerate(cls._fields):
            setattr(cls, name, property(itemgetter(place), doc=f"Field {place} of the tuple."))
        cls.__signature__ = cls._signature()

    @classmethod
    def _signature(cls) -> Signature:
        """Return the fields as the constructor's parameters, for `help` and `inspect.signature` to show."""
        defaults = cls._field_defaults | cls._later
        parameters = [
            Parameter(
                name,
                Parameter.KEYWORD_ONLY if name in cls._later else Parameter.POSITIONAL_OR_KEYWORD,
                default=defaults.get(name, Parameter.empty),
                annotation=cls.__annotations__[name],
            )
            for name in (*cls._fields, *cls._later)
        ]
        return Signature(parameters)

    def __new__(cls, *values: Any, **named: Any) -> Self:
        if len(values) != len(cls._fields):
            values = cls._filled_in(values, named)
        if not cls._later.keys() >= named.keys():
            raise TypeError(f"{cls.__name__} has no more fields than {', '.join([*cls._fields, *cls._later])}")
        record = tuple.__new__(cls, values)
        record.__dict__ = named
        return record

    @classmethod
    def _filled_in(cls, values: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
        """Return the values with the rest of the tuple's fields, which are taken out of `named` or are defaults."""
        rest = cls._fields[len(values) :]
        if not rest or not {*named, *cls._field_defaults}.issuperset(rest):
            raise TypeError(f"{cls.__name__} takes the fields {', '.join(cls._fields)}")
        return (*values, *(named.pop(name, cls._field_defaults.get(name)) for name in rest))

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def unpacked_fields(self) -> dict[str, Any]:
        """Return the tuple's fields by name, without the later ones."""
        return dict(zip(self._fields, self, strict=True))

    def _asdict(self) -> dict[str, Any]:
        """Return the fields by name. A later one is left out while it has its default, as it is from a reply."""
        later = {name: value for name, default in self._later.items() if (value := getattr(self, name)) != default}
        return self.unpacked_fields() | later

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Record):
            return self._asdict() == other._asdict()
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"
