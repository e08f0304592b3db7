"""Find the literals in source code: the brackets, among Pygments' tokens, that hold data and no code."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from solver.forks import importing
from solver.messages import phrase
from solver.wordlists import limits
from solver.wordlists.evidence import NEARLY_ALL, is_wordlike, nearly_all, variety
from solver.wordlists.model import NoWords, Unreadable, at_line
from solver.wordlists.text import Text

LONG_STRING = 200

_LEXERS = {  # C#'s own lexer takes ["cold"] at the start of a line for an attribute.
    "javascript": (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".cs", ".dart", ".coffee"),
    "cpp": (".c", ".h", ".cc", ".cpp", ".hpp"),
    "python": (".py", ".toml"),
    "rust": (".rs",),
    "ruby": (".rb",),
    "kotlin": (".kt",),
    **{name: (f".{name}",) for name in ("java", "go", "swift", "php", "lua", "sql")},
}
LANGUAGES = {suffix: lexer for lexer, suffixes in _LEXERS.items() for suffix in suffixes}
_PUNCTUATION = re.compile(r"=>|::|[\w$.+-]+|\S")
_ESCAPE = re.compile(
    r"\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}))|((?:\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2}))+)|\\(.)",
    re.DOTALL,
)
_BARE_WORDS = re.compile(r"(?s)%[wWiI].(.*).")
_QUOTES = re.compile(r"""(?s)[\w@#]*("{3}|'{3}|["'`])(.*)\1#*""")
_NAME = re.compile(r"([\w$]+)\s*(?:\[\d*\]\s*|:[^=\n]*)?=[^=]*$")
_SPLITTING = re.compile(r"[\s)]*\.\s*(?:split|trim|strip|lines)", re.IGNORECASE)
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?:[a-zA-Z]+\d*)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_STATEMENTS = frozenset(("function", "def", "fn", "func", "fun", "return", "if", "for"))
_ADDING = re.compile(r"(?i)(?:.*?([\w$]*)\.)?(?:add|addAll|push|append|extend|insert|put|values)")
_CLOSING = ("]", "}", ")")
_NO_VALUE: Any = object()


class Literals(NamedTuple):
    by_name: dict[str, Any]
    """The outermost lists and maps. Those with no name are "#1", "#2" and so on."""
    has_statements: bool


class _Token(NamedTuple):
    start: int
    end: int
    code: str
    string: str | None = None


@dataclass
class _Bracket:
    """What has been read since an opening bracket. `inner` are its lists, for when it proves to be code."""

    position: int
    items: list[tuple[Any, Any]] = field(default_factory=list)
    strays: int = 0
    has_statements: bool = False
    has_assignments: bool = False
    inner: list[tuple[int, Any]] = field(default_factory=list)
    key: Any = None
    value: Any = _NO_VALUE
    word: str = ""

    def take(self, value: Any) -> None:
        """An item's first literal is its value, whatever wraps it: String::from("a"), "a".into()."""
        if self.value in (_NO_VALUE, []):  # Go's []string is a type
            self.value = value

    def end_key(self) -> None:
        key = self.word if self.value is _NO_VALUE else self.value
        self.key, self.value, self.word = key[0] if isinstance(key, list) and key else key, _NO_VALUE, ""

    def end_item(self) -> None:
        value = _constant(self.word) if self.value is _NO_VALUE else self.value
        if value is not _NO_VALUE:
            self.items.append((self.key, value))
        elif self.word:
            self.strays += 1
        self.key, self.value, self.word = None, _NO_VALUE, ""

    def data(self, closing: str) -> Any:
        """The literal that the brackets make, or `_NO_VALUE` if they hold code."""
        self.end_item()
        is_call = closing == ")" and not self.items
        # As Go's var (...) does, with no semicolons.
        declares_lists = self.has_assignments and any(isinstance(item, list | dict) for _, item in self.items)
        if self.has_statements or declares_lists or is_call or self.strays >= max(len(self.items), 1):
            return _NO_VALUE
        if keyed := {str(key): value for key, value in self.items if key is not None}:
            return keyed
        values = [value for _, value in self.items]
        if closing == ")" and len(values) == 1:
            return values[0]
        return values


class _Parser:
    """It knows only what the languages share: brackets, commas, and a mark between a key and its value."""

    def __init__(self, source: str, is_json: bool) -> None:
        self._source, self._is_json = source, is_json
        self._stack = [_Bracket(0)]
        self._previous = _Token(0, 0, "")
        self._added: list[tuple[str, Any]] = []
        """What is put in later, and into what: words.add("cold"), or SQL's VALUES ('cold'), ('warm')."""
        self._is_adding = self._has_statements = False

    def take(self, token: _Token) -> None:
        bracket = self._stack[-1]
        self._check_comma(token)
        if self._previous.code in _STATEMENTS and token.code != ":":  # or it is the key in {if: 900}
            bracket.has_statements = self._has_statements = True
        if token.string is not None:
            if words := self._words_in(token):
                bracket.inner.append((token.start, words))
            bracket.take(words or token.string)
        elif token.code in ("[", "{", "("):
            self._stack.append(_Bracket(token.start))
            limits.NESTING.check(len(self._stack) - 1)
        elif token.code in _CLOSING and len(self._stack) > 1:
            self._close(token.code)
        elif token.code == ",":
            bracket.end_item()
        elif token.code in (":", "=>", "=") or (token.code == "to" and self._previous.string):
            bracket.has_assignments |= token.code == "="
            bracket.has_statements |= self._previous.code in ("=", "!")  # a comparison is no key and value
            bracket.end_key()
        else:
            bracket.has_statements |= token.code == ";"
            bracket.word = token.code
        self._previous = token

    def literals(self) -> Literals:
        if len(self._stack) > 1:
            line = self._line(self._stack[1].position)
            raise Unreadable(
                f"ends without closing the bracket at {line}.", "Check that the file is complete."
            )
        is_filled = len(self._added) > max((len(value) for _, value in self._stack[0].inner), default=0)
        found: dict[str, Any] = {}
        unnamed = []
        for position, value in self._stack[0].inner:
            name = _NAME.search(self._source, max(position - 200, 0), position)
            if name or self._has_statements:
                given = name[1] if name else ""
                found[given if given and given not in found else f"{given}#{len(found) + 1}"] = value
            else:
                unnamed.append(value)
        added = []
        for receiver, value in self._added:
            if isinstance(listed := found.get(receiver), list) and isinstance(listed[0], str):
                listed.extend(value if isinstance(value, list) else [value])
            else:
                added.append(value)
        if added and is_filled:
            found = {"added": added} | found
        if unnamed and not is_filled:  # such as a row or a record on each line
            found[f"#{len(found) + 1}"] = unnamed if unnamed[1:] else unnamed[0]
        if not found:
            raise NoWords("holds no array, set or map of words.", phrase("Give another {format}."))
        return Literals(found, self._has_statements)

    def _close(self, closing: str) -> None:
        bracket = self._stack.pop()
        outer, value = self._stack[-1], bracket.data(closing)
        if value is _NO_VALUE:
            outer.inner += bracket.inner
            outer.word = closing
            return
        continues = self._is_adding and len(self._stack) == 1 and not outer.word
        call = _ADDING.fullmatch(outer.word)
        self._is_adding = closing == ")" and bool(continues or call)
        if self._is_adding:
            self._added.append(((call and call[1]) or "", value))
        elif value and isinstance(value, list | dict):
            outer.inner.append((bracket.position, value))
        outer.take(value)

    def _check_comma(self, token: _Token) -> None:
        """Two values side by side are a mistake in JSON, as two strings are in any array."""

        def is_value(token: _Token, brackets: tuple[str, ...]) -> bool:
            return token.string is not None or (
                self._is_json and (token.code in brackets or token.code.isdigit())
            )

        is_checked = len(self._stack) > 1 and (self._is_json or self._source[self._stack[-1].position] == "[")
        if is_checked and is_value(self._previous, _CLOSING) and is_value(token, ("[", "{")):
            raise Unreadable(
                f"lacks a comma or colon at {self._line(token.start)}.",
                phrase("Mend it, or give {format=text}."),
            )

    def _words_in(self, token: _Token) -> list[str]:
        """The words of a string that the code splits, or that is a long run of different words."""
        is_split = (
            token.code
            or _SPLITTING.match(self._source, token.end)
            or self._stack[-2:][0].word.endswith(".Fields")
        )
        if not token.string or not (is_split or len(token.string) > LONG_STRING):
            return []
        words = re.findall(r"[^\s,;|]+", token.string)
        return words if is_split or (nearly_all(words, is_wordlike) and variety(words) >= NEARLY_ALL) else []

    def _line(self, position: int) -> str:
        start = max(self._source.rfind("\n", 0, position) + 1, position - 30)
        return at_line(
            self._source.count("\n", 0, position) + 1, self._source[start : start + 80].partition("\n")[0]
        )


def literals(text: Text, is_json: bool) -> Literals:
    limits.CODE_LENGTH.check(len(text.whole))
    parser = _Parser(text.whole, is_json)
    for count, token in enumerate(_joined(_tokens(text))):
        if count % 20_000 == 0:
            text.progress("Reading", token.start, len(text.whole))
        parser.take(token)
    return parser.literals()


def _joined(tokens: Iterator[_Token]) -> Iterator[_Token]:
    """A long string is often written in pieces: "a b " + "c d", or in Python "a b " "c d"."""
    for is_code, run in groupby(tokens, key=lambda token: token.string is None and token.code != "+"):
        parts = list(run)
        strings = [part.string or "" for part in parts]
        if not is_code and parts[1:] and all(text[-1:] in " ,\n" for text in strings[:-1]):
            yield _Token(parts[0].start, parts[-1].end, "", "".join(strings))
        else:
            yield from parts


def _tokens(text: Text) -> Iterator[_Token]:
    with importing:
        from pygments.lexers import get_lexer_by_name
        from pygments.token import Comment, String, is_token_subtype
    lexer = get_lexer_by_name(LANGUAGES.get(text.suffix) or _language(text.head))
    tokens = lexer.get_tokens_unprocessed(text.whole + "\n")
    for is_string, run in groupby(tokens, key=lambda token: is_token_subtype(token[1], String)):
        parts = list(run)
        start = parts[0][0]
        written = "".join(
            " " * len(part) if is_token_subtype(kind, Comment) else part for _, kind, part in parts
        )
        if parts[0][1] is String.Doc and not _SPLITTING.match(text.whole, start + len(written)):
            continue
        if is_string and (bare := _BARE_WORDS.fullmatch(written)):
            yield _Token(start, start + len(written), "%w", bare[1])
        elif is_string:
            yield _Token(start, start + len(written), "", _unquoted(written))
        else:
            pieces = _PUNCTUATION.finditer(written)
            yield from (_Token(start + piece.start(), start + piece.end(), piece[0]) for piece in pieces)


def _language(head: str) -> str:
    """For code with no file name. JavaScript's strings and comments are those of most languages."""
    if re.search(r"&(?:'static )?str\b", head):
        return "rust"
    if re.search(r"%[wW][\[({]", head):
        return "ruby"
    is_python = re.search(r'(?<!\S)#|"""', head) and not re.search(r"/\*|(?<!\S)//", head)
    return "python" if is_python else "javascript"


def _unquoted(written: str) -> str:
    def unescaped(escape: re.Match[str]) -> str:
        if escape[4]:  # the bytes of UTF-8, or else a character each
            characters = escape[4].encode().decode("unicode_escape")
            with suppress(UnicodeError):
                return characters.encode("latin-1").decode()
            return characters
        if escape[5] is None:
            return chr(int(escape[escape.lastindex or 0], 16))
        return {"n": "\n", "t": "\t", "r": "\n", "\n": ""}.get(escape[5], escape[5])

    if not (quoted := _QUOTES.fullmatch(written)):
        return written.strip(":")  # a symbol of Ruby's
    # Through UTF-16, so that two escaped surrogates make one letter.
    return _ESCAPE.sub(unescaped, quoted[2]).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _constant(word: str) -> Any:
    number = _NUMBER.fullmatch(word.replace("_", ""))
    return float(number[1]) if number else _CONSTANTS.get(word.lower(), _NO_VALUE)
