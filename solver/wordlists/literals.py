"""Parse JSON, JSON Lines, and the array and object literals of JavaScript or Python source."""

import json
import re
from collections.abc import Iterator

from solver.wordlists import limits
from solver.wordlists.model import Unreadable

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`[^`]*+`"""
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)|\#[^\n]*+"
_TOKEN = re.compile(rf"```\w*|{_STRING}|{_COMMENT}|[\[\]{{}}]", re.DOTALL)
_DIALECT = re.compile(rf"{_STRING}|{_COMMENT}|[()]|\b(?:True|False|None)\b", re.DOTALL)
_SPELLINGS = {"(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}
_PREAMBLE = re.compile(rf"(?:\s++|```\w*|{_COMMENT})*+", re.DOTALL)
_DATA = re.compile(
    r"""\[\s*+(?:\(?["'`\[{\]]|//|/\*|\#\s|-?\d[\d.]*\s*,|null\b)|\{\s*+(?:["'}]|//|/\*|\w+\s*:)"""
)
_DECLARATION = re.compile(
    r"""(?m)^[ \t]*(?:[\w$.<>\[\]:&; ]{1,100}=|export\ default)\s*(?:new\ \w+\[\]|(?:new\ )?[\w.]*\(|&)?\s*"""
    r"""(?:[\[{(]\s*(?:\(?["'`\[{]|//|/\*|\#|\w+\s*:)|["'`][^"'`]*["'`]\s*\.\s*(?:split|trim))"""
)
_TUPLE = re.compile(r"""=[ \t]*\(((?:\s*+(?:"[^"\n]*+"|'[^'\n]*+')\s*+,)++[^()]*+)\)""")
_NAME = re.compile(r"([\w$]+)\s*(?::[^=\n]*)?=[^=]*$")


def looks_like_data(text: str) -> bool:
    """Whether the text opens with a literal, or soon assigns one to a name."""
    head = text[:20_000]
    return bool(_DATA.match(head, _skip_preamble(head)) or _DECLARATION.search(head))


def parse(text: str) -> object:
    """The text's value. JSON Lines give a list, and several named literals give an object."""
    try:
        return json.loads(text)
    except RecursionError:
        limits.check_nesting(limits.MAX_NESTING + 1)
    except ValueError:
        pass
    return _json_lines(text) or _from_source(text)


def _skip_preamble(text: str) -> int:
    return found.end() if (found := _PREAMBLE.match(text)) else 0


def _json_lines(text: str) -> list[object]:
    try:
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError):
        return []


def _from_source(text: str) -> object:
    values: dict[str, object] = {}
    text = _TUPLE.sub(r"= [\1]", text)
    for number, (start, end) in enumerate(_spans(text), 1):
        if value := _literal(text, start, end):
            name = _NAME.search(text[max(start - 200, 0) : start])
            values[name[1] if name and name[1] not in values else f"#{number}"] = value
    if not values:
        raise Unreadable("holds no JSON or JavaScript array or object. Give another --format.")
    if len(values) == 1:
        return next(iter(values.values()))
    return list(values.values()) if all(name[0] == "#" for name in values) else values


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each outermost literal starts and ends: brackets, or a string that the code goes on to split."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if mark in "[{":
            start = start if depth else token.start()
            depth += 1
            limits.check_nesting(depth)
        elif mark in "]}" and depth:
            depth -= 1
            if not depth:
                yield start, token.end()
        elif (
            not depth
            and mark[0] in "\"'`"
            and re.match(r"\s*\.\s*(split|trim)", text[token.end() : token.end() + 40])
        ):
            yield token.span()
    if depth:
        raise Unreadable(
            f"ends before the bracket on line {_line(text, start):,} is closed. "
            "Check that the file is complete."
        )


def _literal(text: str, start: int, end: int) -> object:
    """The value of the span, or None if it is code."""
    import pyjson5

    source = text[start:end]
    if source[0] not in "[{":
        return re.findall(r"[^\s,;|]+", source[1:-1].replace("\\n", " "))
    source = _DIALECT.sub(_as_json5, source)
    as_set = f"[{source[1:-1]}]"
    for attempt in (source, as_set):
        try:
            return pyjson5.decode(attempt, maxdepth=limits.MAX_NESTING * 2)
        except pyjson5.Json5Exception:
            continue
    if _DATA.match(source):
        raise Unreadable(
            f"has a mistake in the JSON or JavaScript {_fault(text, start, end)}. "
            "Mend it, or give --format text."
        )
    return None


def _as_json5(token: re.Match[str]) -> str:
    """Python's and JavaScript's own spellings, as JSON5 has them."""
    text = token[0]
    if text[0] == "`":
        return json.dumps(text[1:-1])
    return "" if text[0] == "#" else _SPELLINGS.get(text, text)


def _fault(text: str, start: int, end: int) -> str:
    try:
        json.loads(text[start:end])
    except json.JSONDecodeError as error:
        if "'" not in text[start : start + error.pos + 1]:
            return f"at line {_line(text, start + error.pos):,}"
    except ValueError:
        pass
    return f"that starts on line {_line(text, start):,}"


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
