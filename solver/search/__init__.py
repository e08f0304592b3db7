"""Searches that know a dictionary only as a function, `frontier.Expand`. Start reading at `shortest.py`.

None of them touches a database or a file itself. Those in `timed/` also read the clock.
"""

from importlib.util import find_spec

IS_COMPILED = find_spec("solver.search.kernel") is not None
"""Whether the kernels were built. Where there was no compiler, Python gives the same answers."""
