"""The HTTP API and the page. The server only checks and forwards questions; worker processes answer them."""
