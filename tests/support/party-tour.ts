// The screen walk's way through an evening with a full queue and a full table.
import { button, SCREENS } from "./browser";
import { crowd, queueUp } from "./party";
import { firstBoot, HOME, setUp } from "./wifi";

const nameAt = (index: number) => `ШЩЖШЩЖШЩЖШЩЁжик${index}`;
const TABLE = Array.from({ length: 16 }, (_, index) => ({
  name: nameAt(index % 10),
  hero: 1 + (index % 10),
  played: 26,
  wins: 25 - index,
}));

/** Stands between a page and the server, to say what would take an evening's play or a minute's wait. */
function amend() {
  let socket;
  let lobby;
  let now;
  const tell = (message) => socket.send(JSON.stringify(message));
  return {
    ask: () => tell({ ...lobby, players: lobby.players.map((seat) => ({ ...seat, idleUntil: now + 15_000 })) }),
    prepare: (page) =>
      page.routeWebSocket(/\/ws$/, (route) => {
        socket = route;
        route.connectToServer().onMessage((text) => {
          const message = JSON.parse(String(text));
          now = message.now ?? now;
          if (message.t === "lobby") lobby = message;
          tell(message.t === "party" ? { ...message, table: TABLE } : message);
        });
      }),
  };
}

export async function party({ visit, see, words }) {
  const { game, party: said } = words;
  // No phase ends while it is being looked at.
  const server = await firstBoot({ break: 600_000 });
  try {
    await setUp(server, "access-point", { password: "W".repeat(63), pin: HOME.pin, show: 1 });
    const screen = await visit(server, { ...SCREENS.laptop, path: "/watch", prepare: amend().prepare });
    await screen.evaluate(`localStorage.setItem("maze32.smallWindow", "1")`);
    await screen.reload();
    const wire = amend();
    const player = await visit(server, { prepare: wire.prepare });
    await player.getByLabel(game.welcome.name, { exact: true }).fill(nameAt(0));
    await button(player, game.welcome.play).click();
    await player.locator(".lobby").waitFor();
    const [rival, ahead] = await crowd(server, [1, 2].map(nameAt));
    const phone = await visit(server, { prepare: amend().prepare });
    await queueUp(phone, nameAt(3));
    await crowd(server, [4, 5, 6, 7].map(nameAt));

    await see(player, "lobby with a queue", ".lobby footer b");
    await button(player, game.lobby.leaderboard).click();
    await see(player, "the evening's table", "dialog table");
    await button(player, said.leaderboard.clear).click();
    await see(player, "clearing the table", "dialog .danger");
    await button(player, said.leaderboard.no).click();
    await button(player, game.lobby.close).click();
    await see(screen, "big screen between matches", ".qr >> nth=1", { big: true });

    await button(player, game.lobby.start).click();
    await rival.skipTo("view");
    // The room would take both players for idle, and a step is a sign of life even into a wall.
    const each = () => Promise.all([rival.command({ t: "here" }), player.keyboard.press("ArrowUp")]);
    await see(phone, "waiting", ".now-playing [role=timer]", { each });
    await see(screen, "big screen without spoilers", ".no-spoilers", { big: true, each });
    await screen.locator(".spoilers").click();
    await see(screen, "big screen's question before the map", "dialog .danger", { big: true, each });
    await screen.locator("dialog .primary").click();
    wire.ask();
    await see(player, "the question to an idle player", "dialog", { each });

    await ahead.close();
    rival.command({ t: "resign" });
    await see(player, "result with a queue", ".result footer [role=timer]");
    await see(phone, "next in the queue", ".ticket.next [role=timer]");
    await see(screen, "big screen's result with a queue", ".over-map [role=timer]", { big: true });
    await button(phone, said.waiting.leave).click();
    await see(phone, "leaving the queue", "dialog");
    await button(phone, said.waiting.yes).click();
    await phone.locator(".welcome").waitFor();
    await crowd(server, ["Аня", "Боря", "Вера"]);
    await see(phone, "full queue", `text=${game.welcome.queueFull}`);
    await Promise.all([player, screen, phone].map((page) => page.close()));

    const late = await visit(server, {
      prepare: (page) =>
        page.routeWebSocket(/\/ws$/, (route) => route.send(`{"t":"error","code":"server_full","retry":600000}`)),
    });
    await see(late, "full house", ".notice");
    await late.close();
  } finally {
    await server.stop();
  }
}
