"""All that talks to PostgreSQL.

queries.sql   every query that the client reads with
reader        `read(question)`: one answer from one revision
snapshot      what a question may ask of that revision, and what is remembered of it
graph         the cached neighbour sets, as a graph to search
catalogue     which schema and which dictionaries a database has
client        a database's connections: `server` opens them, `pool` lends them to readers, `engine` to writers
failures      the driver's errors as sentences
admin         status, grants and psql
schema        the tables, which `migrate` builds; `interface/` has the views and functions for analysts
writes/       every change to a dictionary
embedded/     the private server
"""
