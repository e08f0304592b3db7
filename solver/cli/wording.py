"""Messages in the command's words: an option as a flag, and a call as a command line."""

import re
import shlex

from solver.messages import Call, Mention, Message, TurnedOff


def flag(option: str) -> str:
    return {"dictionary": "-d", "url": "--db"}.get(option) or f"--{option.replace('_', '-')}"


def worded(text: str) -> str:
    """With its options as flags, and its calls as commands."""
    return text.worded(_as_typed) if isinstance(text, Message) else text


def _as_typed(part: Mention | Call) -> str:
    if isinstance(part, TurnedOff):
        return flag(f"no_{part.option}")
    if isinstance(part, Mention):
        has_value = part.shows_value and part.value is not True
        return flag(part.option) + (f" {_in_quotes(str(part.value))}" if has_value else "")
    options = part.options | ({"dictionary": part.on} if part.on else {})
    given = [
        *(_in_quotes(str(each)) for each in part.arguments),
        *(_as_typed(Mention(*each)) for each in options.items()),
    ]
    return f"`{' '.join(['ladder', *part.command, *given])}`"


def _in_quotes(value: str) -> str:
    """For a shell. Double quotes are easier to read around an apostrophe, where they are as safe."""
    return f'"{value}"' if "'" in value and not re.search(r'["$`!\\]', value) else shlex.quote(value)
