"""Pure searches over one interface, `frontier.Expand`. Start reading at `shortest.py`."""
