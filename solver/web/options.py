"""The options of a route: those of its `Dictionary` method, read from a query string within the server's limits."""

import inspect
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import fields as fields_of
from inspect import Parameter
from typing import Annotated, Any, Self
from urllib.parse import parse_qsl

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from solver.errors import BadInput
from solver.messages import Mention, phrase, quoted
from solver.options.declaring import About, Options, about, alternatives, parameters_of, typed_as
from solver.options.reading import ListOptions
from solver.web import limits
from solver.words import SLASHED

_LARGEST = 2**53 - 1  # JavaScript rounds anything above
_LISTED = re.compile(rf"{SLASHED.pattern}|[^\s,]+")
_NOT_FROM_A_REQUEST = (
    "self",
    "exercises",
    "trace",
    "max_words",
    *(one.name for one in fields_of(ListOptions)),
)


def own(name: str, kind: Any, meaning: About, default: object = None) -> Parameter:
    """An option that only a route has, or that it has in another form."""
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, meaning])


_DICTIONARY = own("dictionary", str, About("Otherwise the server's default.", example="english"))
_LIMIT = own("limit", int, About("List only the first N.", least=1, most=limits.RESULTS), limits.RESULTS)


def options_of(
    *methods: Callable[..., Any], also: tuple[Parameter, ...] = (), of_a_dictionary: bool = True
) -> type["RouteOptions"]:
    """No request may name a file, so an option that can take one is left out, unless it is `also` redeclared."""
    declared: dict[str, Parameter] = {}
    for method in methods:
        arguments, kinds = parameters_of(method)
        declared |= arguments
        for kind in kinds.values():
            declared |= inspect.signature(kind).parameters
    offered = [
        _LIMIT if name == "limit" else option
        for name, option in declared.items()
        if name not in _NOT_FROM_A_REQUEST and os.PathLike[str] not in alternatives(option.annotation)
    ]
    fields: dict[str, Any] = {
        option.name: _field(option) for option in (*offered, *also, *[_DICTIONARY] * of_a_dictionary)
    }
    return create_model("Options", __base__=RouteOptions, **fields)


def only(kind: type[Options], *names: str) -> tuple[Parameter, ...]:
    """Some of a feature's options, for a route that has no method of its own."""
    return tuple(map(inspect.signature(kind).parameters.__getitem__, names))


def _field(option: Parameter) -> tuple[Any, Any]:
    meaning, kind, default = about(option.annotation), typed_as(option.annotation), option.default
    facts: dict[str, Any] = {"description": meaning.text, "alias": meaning.alias}
    if meaning.example:
        facts["examples"] = [list(meaning.example) if kind == list[str] else meaning.example]
    if kind is int:
        most = {"number": limits.PUZZLES, "pages": limits.PAGES}.get(option.name, meaning.most or _LARGEST)
        facts |= {"ge": -_LARGEST if meaning.least is None else meaning.least, "le": most}
    elif kind is float:
        facts |= {"gt": 0, "le": limits.SEARCH_SECONDS}
    elif kind is str:
        facts |= {"min_length": 1, "max_length": meaning.most or limits.TEXT_LENGTH}
    elif kind == list[str]:
        facts |= {
            "description": f"{meaning.text} Repeat it, or put commas between.",
            "max_length": limits.LISTED_WORDS,
        }
        default = default or None
    return kind, Field(... if default is Parameter.empty else default, **facts)


class RouteOptions(BaseModel):
    """The base of every route's options, and itself the options of a route that has none."""

    model_config = ConfigDict(extra="forbid", populate_by_name=True)

    @classmethod
    def from_query(cls, query: bytes) -> Self:
        """As in a command, a bare flag is on, and a list takes commas or repeats. Raises `BadInput`."""
        fields = cls.model_fields
        given: dict[str, Any] = {}
        for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
            kind = fields[name].annotation if name in fields else None
            if kind == list[str]:
                given.setdefault(name, []).extend(_LISTED.findall(value))
            elif name not in given:
                given[name] = True if kind is bool and not value else value
            elif name == "pairs":
                given[name] += f"\n{value}"
            else:
                raise BadInput(f"{quoted(name)} is given twice.", "Give it once.")
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise BadInput(*cls._complaint(error.errors()[0])) from None

    @classmethod
    def _complaint(cls, problem: Mapping[str, Any]) -> tuple[str, str]:
        name = str(problem["loc"][0])
        fields = {field.alias or own: field for own, field in cls.model_fields.items()}
        if not (field := fields.get(name)):
            return f"There is no option {quoted(name)} here.", f"Give {', '.join(fields) or 'none'}."
        if problem["type"] in ("missing", "string_too_short"):
            meaning = field.description or ""
            return phrase(
                "{} is missing.", Mention(name)
            ), f"Give it a value: {meaning[:1].lower()}{meaning[1:]}"
        return phrase(
            "{} cannot be {}.", Mention(name), quoted(str(problem["input"]))
        ), f"{problem['msg'].replace('Input', 'It')}."

    def arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}
