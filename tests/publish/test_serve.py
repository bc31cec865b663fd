import socket

import pytest

from bingo_publish import serve
from bingo_publish.errors import BuildError


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        yield occupant.getsockname()[1]


def test_a_busy_port_that_was_asked_for_is_an_error(tmp_path, busy_port):
    with pytest.raises(BuildError, match=f"port {busy_port}"):
        serve.serve(tmp_path, busy_port)


def test_a_free_port_is_taken_when_the_usual_one_is_busy(tmp_path, busy_port, monkeypatch, capsys):
    def interrupt(server):
        raise KeyboardInterrupt

    monkeypatch.setattr(serve, "_USUAL_PORT", busy_port)
    monkeypatch.setattr(serve.SiteServer, "serve_forever", interrupt)
    serve.serve(tmp_path, None)
    said = capsys.readouterr().out
    assert "http://127.0.0.1:" in said
    assert f":{busy_port}/" not in said
