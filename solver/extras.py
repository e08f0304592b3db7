"""A released named tuple keeps its length, so the fields that it gains are attributes and not items."""

from typing import Any, Self


class WithExtras:
    """List it before the named tuple among a class's bases, and give each extra a default in that class."""

    def _replace(self, /, **values: Any) -> Self:
        named: Any = super()
        copy: Self = named._replace(**{name: values.pop(name) for name in named._fields if name in values})
        if unknown := [name for name in values if not hasattr(self, name)]:
            raise ValueError(f"Got unexpected field names: {unknown!r}")
        vars(copy).update(vars(self) | values)
        return copy

    def __repr__(self) -> str:
        extras = "".join(f", {name}={value!r}" for name, value in vars(self).items())
        return f"{super().__repr__().removesuffix(')')}{extras})"
