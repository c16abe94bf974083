// The least that a server could do for a move: pass a message of a view's size back, and of a patch's size on.
import { WebSocketServer } from "ws";

const PATCH = JSON.stringify({ v: 1, t: "patch", filler: "x".repeat(90) });
const observers = [];

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}\n`);
});
server.on("connection", (socket) => {
  socket.on("message", (data) => {
    if (data.includes("observer")) return observers.push(socket);
    socket.send(`{"v":1,"t":"view","filler":"${"x".repeat(180)}"}`);
    for (const observer of observers) observer.send(PATCH);
  });
});
