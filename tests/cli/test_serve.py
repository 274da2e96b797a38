import io
import re
import signal
import socket
import subprocess
import sys

import ifaddr
import pytest
import segno
from websockets.exceptions import ConnectionClosedOK

from harness.servers import Server, environment, free_port
from ride_the_bus.cli import main
from ride_the_bus.cli.serve import default_port, welcome
from ride_the_bus.server.running.network import lan_urls
from ride_the_bus.server.settings import read_public_url
from ride_the_bus.server.storage import default_location
from tests.server.clients import Bot, Phone, next_screen


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--port=70000", "'--port'"),
        ("--port=eighty", "'--port'"),
        ("--host=a..b", "The host 'a..b' is no address"),
        ("--public-url=bus.example", "must look like https://"),
        ("--public-url=https://[1.2]/bus", "must look like https://"),
        ("--public-url=https://bus.example/a/../b", "path may hold only"),
        ("--public-url=https://bus.example/bus?x=1", "not '/bus?x=1'"),
        ("--proxy=*", "A proxy is an IP address"),
        ("--limit=speed=1", "no limit 'speed'. The limits are: body_bytes,"),
        ("--limit=sockets=0", "sockets must be a whole number"),
        ("--limit=sockets", "sockets must be a whole number"),
    ],
)
def test_a_bad_flag_gets_one_line(flag, complaint, capsys):
    assert main([flag]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert complaint in err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", f"--port={port}"]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_with_no_command_it_serves_from_the_data_folder_as_the_environment_says(tmp_path):
    port, home = free_port(), str(tmp_path)
    variables = environment(
        HOME=home,
        XDG_DATA_HOME=home,
        RIDE_THE_BUS_PORT=str(port),
        RIDE_THE_BUS_PUBLIC_URL="https://bus.example",
        RIDE_THE_BUS_LIMIT="sockets=5 idle_days=1",
    )
    command = [sys.executable, "-m", "ride_the_bus"]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        addresses = [process.stdout.readline().rpartition(" ")[2] for _ in range(2)]
        process.terminate()
    assert addresses == [f"http://127.0.0.1:{port}\n", "https://bus.example\n"]
    assert list(tmp_path.glob("**/ride-the-bus/games.db"))


@pytest.mark.parametrize(
    ("own", "platforms", "port"),
    [
        ("", "", 8000),
        ("", "5000", 5000),
        ("81", "5000", 81),
        ("tcp://10.0.0.1:80", "", 8000),
        ("tcp://10.0.0.1:80", "5000", 5000),
    ],
)
def test_the_port_is_the_users_and_else_the_platforms(monkeypatch, own, platforms, port):
    monkeypatch.setenv("RIDE_THE_BUS_PORT", own)
    monkeypatch.setenv("PORT", platforms)
    assert default_port() == port


def test_a_bad_port_variable_is_named_unless_a_flag_gives_the_port(monkeypatch, capsys):
    monkeypatch.setenv("PORT", "eighty")
    assert main([]) == 2
    assert "PORT must be a port from 0 to 65535, not 'eighty'" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main([f"--port={taken.getsockname()[1]}"]) == 2
    assert "is in use" in capsys.readouterr().err


def test_only_an_image_with_no_games_of_its_own_takes_the_platforms_database(monkeypatch, tmp_path):
    file, url = tmp_path / "games.db", "postgres://bus@127.0.0.1/bus"
    monkeypatch.setenv("DATABASE_URL", url)
    assert default_location().endswith("games.db")
    monkeypatch.setenv("RIDE_THE_BUS_IMAGE_DATABASE", str(file))
    assert default_location() == url
    file.touch()
    assert default_location() == str(file)
    file.unlink()
    monkeypatch.delenv("DATABASE_URL")
    assert default_location() == str(file)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_sockets_open(tmp_path, how):
    with Server(tmp_path / "games.db") as server:
        phone = Phone(server)
        with phone.watch(phone.deal()) as live:
            next_screen(live)
            assert (server.stop(how), server.log) == (0, "")
            with pytest.raises(ConnectionClosedOK, match="1001"):
                next_screen(live)
    assert not (tmp_path / "games.db-wal").exists()


def test_a_second_server_on_one_sqlite_file_is_refused(tmp_path):
    with Server(tmp_path / "games.db", "--access-log") as first:
        with pytest.raises(AssertionError, match="is in use by another server"):
            Server(tmp_path / "games.db").__enter__()
        assert Bot(first).move().is_success
        first.stop()
        assert '"POST /api/v1/games HTTP/1.1" 201' in first.log


@pytest.mark.parametrize(
    ("description", "name"),
    [
        *((name, name) for name in ("docker0", "wg0", "tailscale0", "utun3", "bridge100")),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (WSL (Hyper-V firewall))"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        ("TAP-Windows Adapter V9", "Local Area Connection"),
        ("Wintun Userspace Tunnel", "Work"),
        ("Ethernet Adapter", "Office VPN"),
    ],
)
def test_the_first_lan_address_is_the_likeliest_to_be_on_the_wifi(monkeypatch, description, name):
    found = [
        ("lo", "lo", "127.0.0.1"),
        ("eth0", "eth0", "169.254.1.1"),
        (description, name, "192.168.56.1"),
        ("Intel(R) Wireless-AC 9560 160MHz", "Wi-Fi", "10.0.0.7"),
    ]
    adapters = [ifaddr.Adapter("", long, [ifaddr.IP(ip, 24, short)]) for long, short, ip in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_urls("0.0.0.0", 8000) == ["http://10.0.0.7:8000", "http://192.168.56.1:8000"]
    assert lan_urls("127.0.0.1", 8000) == []
    del adapters[2:]
    assert lan_urls("0.0.0.0", 8000) == []


def test_lan_prints_the_address_with_a_qr_code_and_then_the_others(capsys):
    welcome("http://127.0.0.1:8000", ["http://192.0.2.7:8000", "http://10.0.0.7:8000"], lan=True)
    out = capsys.readouterr().out
    assert out.index("open http://192.0.2.7:8000") < out.index("█") < out.index("10.0.0.7:8000")


def modules_in(printed):
    """The code's rows as a camera sees them, with 1 for dark. Only explicit colours count."""
    rows = []
    for line in printed.splitlines():
        if blocks := re.fullmatch(r"\x1b\[38;5;231m\x1b\[48;5;16m(.*)\x1b\[0m", line):
            rows += [[int(block not in light) for block in blocks[1]] for light in ("█▀", "█▄")]
        elif colours := re.findall(r"\x1b\[48;5;(16|231)m  ", line):
            rows.append([int(colour == "16") for colour in colours])
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_has_its_own_colours_and_a_quiet_zone_of_four(monkeypatch, encoding):
    url, terminal = "http://192.0.2.7:8000", io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", terminal)
    welcome("http://127.0.0.1:8000", [url], lan=True)
    wanted = [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]
    assert modules_in(terminal.buffer.getvalue().decode())[: len(wanted)] == wanted


def test_a_public_url_begins_as_browsers_write_an_origin():
    assert read_public_url(" HTTPS://Bus.Example:443/ ") == "https://bus.example"
    assert read_public_url("http://bus.example:443") == "http://bus.example:443"
    assert read_public_url("https://Example.org:443/Games/bus/") == "https://example.org/Games/bus"
