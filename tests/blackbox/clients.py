"""Asks the server on port argv[1] what Python's own clients would, and prints each answer as JSON."""
import http.client, json, socket, sys, urllib.error, urllib.request

PORT = int(sys.argv[1])
URL = f"http://127.0.0.1:{PORT}"


def seen(response):
    start = response.read()[:15].decode("latin1")
    return [response.status, response.headers["Content-Encoding"], start]


def opened(path, data=None, proxies={}, url=URL):
    try:
        return seen(urllib.request.build_opener(urllib.request.ProxyHandler(proxies)).open(url + path, data))
    except urllib.error.HTTPError as refusal:
        return seen(refusal)


def asked(method, path, body=None, connection=None, shut=False):
    connection = connection or http.client.HTTPConnection("127.0.0.1", PORT)
    connection.request(method, path, body)
    if shut:
        connection.sock.shutdown(socket.SHUT_WR)
    return seen(connection.getresponse())


kept = http.client.HTTPConnection("127.0.0.1", PORT)
print(json.dumps({
    "page": opened("/"),
    "missing": opened("/nothing"),
    "as a proxy": opened("/history/cards", proxies={"http": URL}, url=f"http://localhost:{PORT}"),
    "empty post": opened("/api/wifi/join", b""),
    "post of nothing": asked("POST", "/api/wifi/join"),
    "chunked post": asked("POST", "/api/wifi/join", iter([b"pin=", b"1"])),
    "head": asked("HEAD", "/"),
    "half closed": asked("GET", "/", shut=True),
    "one connection": [asked("GET", "/history/cards", connection=kept) for _ in range(2)],
}))
