"""Questions about the whole graph of words. Pure: no database, no printing."""
