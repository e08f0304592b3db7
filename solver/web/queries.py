"""A query string as a route's options: how it is read, refused and described.

FastAPI could do this from a signature, but it checks each parameter apart, at more than the cost of a search.
"""

from collections.abc import Mapping
from typing import Any, get_origin
from urllib.parse import parse_qsl

from pydantic import ValidationError

from solver.errors import BadInput
from solver.web.options import Nothing
from solver.words import quoted


class Query:
    def __init__(self, model: type[Nothing]) -> None:
        self._model, self._fields = model, model.model_fields
        self._lists = {name for name, field in self._fields.items() if get_origin(field.annotation) is list}
        self._flags = {name for name, field in self._fields.items() if field.annotation is bool}

    def read(self, text: bytes) -> Nothing:
        """Raises `BadInput`."""
        given: dict[str, Any] = {}
        for name, value in parse_qsl(text.decode(errors="replace"), keep_blank_values=True):
            if name in self._lists:
                given.setdefault(name, []).extend(value.replace(",", " ").split())
            elif name in given:
                raise BadInput(f"{quoted(name)} is given twice. Give it once.")
            else:
                given[name] = value or (name in self._flags or value)  # a bare flag is on, as in a command
        try:
            return self._model.model_validate(given)
        except ValidationError as error:
            raise BadInput(self._complaint(error.errors()[0])) from None

    def parameters(self) -> list[dict[str, Any]]:
        """The options as OpenAPI lists them, the required first."""
        described = self._model.model_json_schema()["properties"]
        listed = [
            _parameter(name, described[name], field.is_required()) for name, field in self._fields.items()
        ]
        return sorted(listed, key=lambda parameter: not parameter["required"])

    def _complaint(self, problem: Mapping[str, Any]) -> str:
        name = str(problem["loc"][0])
        if name not in self._fields:
            return f"There is no option {quoted(name)} here. Give {', '.join(self._fields) or 'none'}."
        meaning = self._fields[name].description or ""
        if problem["type"] in ("missing", "string_too_short"):
            return f"{name!r} is missing. Give it a value: {meaning[:1].lower()}{meaning[1:]}"
        wanted = problem["msg"].partition(" ")[2].partition(", unable")[0].partition(" after validation")[0]
        return f"{name!r} {wanted}. Give another value."


def _parameter(name: str, schema: dict[str, Any], required: bool) -> dict[str, Any]:
    schema = schema | schema.get("anyOf", [{}])[0]  # a query has no null: the option is left out instead
    kept = {key: value for key, value in schema.items() if value is not None}
    return {
        "name": name,
        "in": "query",
        "required": required,
        "description": schema["description"],
        "schema": {key: kept[key] for key in kept if key not in ("anyOf", "title", "description")},
    }
