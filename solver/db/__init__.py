"""The only place with SQL: connections, the embedded server, the schema, writes and reads."""
