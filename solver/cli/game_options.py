"""The options that the games share."""

from typing import Annotated

from typer import Option

Length = Annotated[int | None, Option(metavar="N", help="The letters in each end. Otherwise 4 or 5.")]
Steps = Annotated[int | None, Option(metavar="N", help="The par. Otherwise 4 to 6.")]
Unique = Annotated[bool, Option("--unique", help="With exactly one shortest ladder.")]
Date = Annotated[
    str | None, Option("--date", metavar="DAY", help="The daily puzzle: today, or such as 2030-01-31.")
]
FamilySafe = Annotated[
    bool, Option("--family/--no-family", help="Leave out profanity and slurs.", rich_help_panel="Rules")
]
JsonResult = Annotated[
    bool,
    Option("--json", help="Play on standard error, and print the result as JSON.", rich_help_panel="Output"),
]
