"""The public Python face. It owns connections and transactions, and prints nothing."""
