"""A loopback relay in front of PostgreSQL, which delays each reply as a distant server would, and counts them."""

import socket
import socketserver
import struct
import threading
import time
from contextlib import suppress
from typing import Self

from psycopg.conninfo import conninfo_to_dict, make_conninfo

_HEADER = struct.Struct("!cI")


class Relay(socketserver.ThreadingTCPServer):
    """`url` leads through it to the embedded server. `round_trips` are the last session's, after logging in."""

    daemon_threads = True

    def __init__(self, url: str, delay: float) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        settings = conninfo_to_dict(url)
        self._socket_file = f"{settings['host']}/.s.PGSQL.{settings.get('port', 5432)}"
        self._delay, self.round_trips = delay, 0
        self.url = make_conninfo(
            url, host="127.0.0.1", port=self.server_address[1], sslmode="disable", gssencmode="disable"
        )

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def finish_request(self, client: socket.socket, _: object) -> None:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        with socket.socket(socket.AF_UNIX) as server, server.makefile("rb") as replies, suppress(OSError):
            server.connect(self._socket_file)
            threading.Thread(target=_forward, args=(client, server), daemon=True).start()
            self.round_trips, reply = -1, bytearray()
            while header := replies.read(_HEADER.size):
                kind, size = _HEADER.unpack(header)
                reply += header + (body := replies.read(size - 4))
                ready, asks_for_password = kind == b"Z", kind == b"R" and body[3] not in (0, 12)
                if ready or asks_for_password:
                    self.round_trips += ready
                    time.sleep(self._delay)
                    client.sendall(reply)
                    reply.clear()


def _forward(client: socket.socket, server: socket.socket) -> None:
    with suppress(OSError):
        while data := client.recv(1 << 16):
            server.sendall(data)
