# A team's PostgreSQL, with the web server in front of it. docs/shared-server.md explains how to use it.

name: ladder

x-ladder: &ladder
  build:
    context: .
    dockerfile_inline: |
      # The full image has a compiler for the search.
      FROM python:3.13 AS build
      COPY pyproject.toml README.md /source/
      COPY scripts/compile_kernel.py /source/scripts/
      COPY migrations /source/migrations
      COPY solver /source/solver
      RUN python -m venv /ladder && /ladder/bin/pip install --no-cache-dir /source
      FROM python:3.13-slim
      COPY --from=build /ladder /ladder
      RUN ln -s /ladder/bin/ladder /usr/local/bin && ladder --version | grep compiled && useradd --create-home ladder
      USER ladder
  init: true

services:
  db:
    image: postgres:16
    restart: unless-stopped
    command: -c shared_buffers=256MB -c work_mem=32MB -c max_wal_size=2GB
    shm_size: 256mb
    environment:
      POSTGRES_DB: words
      POSTGRES_USER: keeper
      POSTGRES_PASSWORD: ${KEEPER_PASSWORD:?Choose a password for the owner of the database}
      READER_PASSWORD: ${READER_PASSWORD:?Choose a password for the role that only reads}
    configs:
      - source: reader-role
        target: /docker-entrypoint-initdb.d/reader.sql
    volumes:
      - data:/var/lib/postgresql/data
    ports:
      - ${LISTEN_ADDRESS:-127.0.0.1}:5432:5432
    healthcheck:
      # Over TCP, since the image first runs a server on a socket alone while it sets itself up.
      test: pg_isready --host 127.0.0.1 --username keeper --dbname words
      interval: 2s
      retries: 30

  set-up:
    <<: *ladder
    # The packs are loaded only with the schema, so that a restart never undoes the team's edits, or a drop.
    command:
      - sh
      - -c
      - >-
        if ladder db status --json | grep -q '"schema_revision": null';
        then ladder ingest --bundled && ladder dict install english-phonics;
        else ladder db upgrade; fi && ladder db grant reader
    environment:
      LADDER_DB: postgresql://keeper@db/words
      PGPASSWORD: ${KEEPER_PASSWORD}
    depends_on:
      db:
        condition: service_healthy

  web:
    <<: *ladder
    restart: unless-stopped
    command: [ladder, serve, --host, 0.0.0.0, --allow-host, "${HOST_NAME:-localhost}"]
    environment:
      LADDER_DB: postgresql://reader@db/words
      PGPASSWORD: ${READER_PASSWORD}
    ports:
      - ${LISTEN_ADDRESS:-127.0.0.1}:8000:8000
    depends_on:
      set-up:
        condition: service_completed_successfully

configs:
  reader-role:
    content: |
      \getenv password READER_PASSWORD
      CREATE ROLE reader LOGIN PASSWORD :'password';

volumes:
  data:
