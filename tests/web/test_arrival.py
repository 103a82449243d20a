import socket
import threading
from datetime import UTC, datetime

import waitress
from flask import Flask
from submitting import PATIENCE, until

from autograder.web.arrival import TimedChannel, arrival_time


def test_a_request_that_waits_for_a_thread_keeps_the_time_at_which_it_came():
    app, times, may_answer = Flask(__name__), [], threading.Event()

    @app.get("/")
    def note():
        times.append(arrival_time())
        may_answer.wait(PATIENCE)
        return ""

    server = waitress.create_server(app, host="127.0.0.1", port=0, threads=1)
    server.channel_class = TimedChannel

    def has_happened(condition):
        server.asyncore.loop(timeout=0.05, map=server._map, count=2)
        return condition

    address = ("127.0.0.1", int(server.effective_port))
    with socket.create_connection(address) as first, socket.create_connection(address) as second:
        for connection in (first, second):
            connection.sendall(b"GET / HTTP/1.0\r\n\r\n")
        until(lambda: has_happened(times and server.task_dispatcher.queue), "the wait for a thread")
        freed = datetime.now(UTC)
        may_answer.set()
        until(lambda: has_happened(len(times) == 2), "the second answer")
    server.task_dispatcher.shutdown()
    server.close()
    assert times[1] < freed
