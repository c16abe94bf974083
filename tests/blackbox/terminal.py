"""Runs a server on a terminal that is then paused or closed, makes it log, and prints its statuses and exit code."""
import os
import re
import subprocess
import sys
import termios
import urllib.request

mishap, *command = sys.argv[1:]
window, terminal = os.openpty()
server = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True)
try:
    greeting = b""
    while b"/setup" not in greeting:
        greeting += os.read(window, 4096)
    url = re.search(r"http\S+", greeting.decode())[0]
    if mishap == "closed":
        os.close(window)
    else:
        termios.tcflow(terminal, termios.TCOOFF)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(3):
        print(direct.open(f"{url}/api/owner/defaults", b"language=en", timeout=30).status)
finally:
    if mishap == "paused":
        termios.tcflow(terminal, termios.TCOON)
    server.terminate()
print(server.wait())
