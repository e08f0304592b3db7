"""The rules of the games, which the terminal and the web page share. Nothing here reads or prints."""
