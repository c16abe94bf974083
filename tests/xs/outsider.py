"""Plays a match with the `websockets` package, knowing only the protocol. Prints the result as JSON."""

import asyncio
import base64
import json
import sys

import websockets

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.seq = 0

    async def command(self, **fields):
        self.seq += 1
        text = json.dumps({"v": 1, "seq": self.seq, **fields})
        # A list is sent as fragments, which no browser would do to so short a message.
        await self.socket.send([text[:9], text[9:]])

    async def next(self, kind, **fields):
        async for text in self.socket:
            message = json.loads(text)
            if message["t"] == "error":
                raise RuntimeError(text)
            if message["t"] == kind and fields.items() <= message.items():
                return message
        raise RuntimeError(f"closed before {kind}")


async def join(url, **fields):
    client = Client(await websockets.connect(url, max_queue=None))
    await client.socket.send(json.dumps({"v": 1, "t": "hello"}))
    await client.next("welcome")
    await client.command(t="join", **fields)
    await client.next("welcome", role=fields["role"])
    return client


def route(world, start, goal, avoid):
    walls = base64.b64decode(world["walls"])

    def is_open(x, y, dx, dy):
        if not (0 <= x + dx < world["width"] and 0 <= y + dy < world["height"]):
            return False
        cell = min(y, y + dy) * world["width"] + min(x, x + dx)
        return not walls[cell // 4] >> cell % 4 * 2 & (1 if dx else 2)

    ways = {(start["x"], start["y"]): "", (avoid["x"], avoid["y"]): ""}
    queue = [(start["x"], start["y"])]
    for x, y in queue:
        for name, (dx, dy) in STEPS.items():
            if (x + dx, y + dy) not in ways and is_open(x, y, dx, dy):
                ways[x + dx, y + dy] = ways[x, y] + name
                queue.append((x + dx, y + dy))
    return ways[goal["x"], goal["y"]]


async def main(url):
    runner = await join(url, role="player", name="Питон🐍")
    rival = await join(url, role="player", name="Уж")
    observer = await join(url, role="observer")
    lobby = await observer.next("lobby")
    await runner.command(t="start")
    world = await observer.next("map")
    await runner.next("view")
    await (await runner.socket.ping(b"payload"))

    things = {(thing["kind"], thing.get("owner")): thing for thing in world["things"]}
    key, decoy, door = things["key", 1], things["key", 2], things["exit", 1]
    for step in route(world, world["players"][0], key, decoy) + route(world, key, door, decoy) + door["dir"]:
        await asyncio.sleep(0.03)
        await runner.command(t="move", dir=step)
        await runner.next("view", ack=runner.seq)

    result = await observer.next("result")
    for client in (runner, rival, observer):
        await client.socket.close()
    print(json.dumps({**result, "name": lobby["players"][0]["name"], "closeCode": runner.socket.close_code}))


asyncio.run(main(sys.argv[1]))
