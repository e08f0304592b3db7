"""Searches that know a dictionary only as a function, `frontier.Expand`. Start reading at `shortest.py`.

None of them touches a database or a file itself. Those in `timed/` also read the clock.
"""
