// What the legs of the tour share.
import type { Page } from "@playwright/test";
import { button, expect } from "./browser";

/** Sixteen of the widest letters, and markup. */
export const NAMES = ["ШЩЖШЩЖШЩЖШЩЁжик🐺", "<img src=x>WWWWW"];

/** Stands between a page and the server, to say what would take minutes of play and to hold back the end of a countdown. */
export function intercept() {
  let socket;
  let held;
  let counted = false;
  const wire = {
    view: undefined,
    down: false,
    /** The tour sets the scene, and the server's own, as at nightfall, would replace it. */
    staged: false,
    /** Changes what the server says. */
    amend: (message) => message,
    tell: (message) => socket.send(JSON.stringify(message)),
    endCountdown() {
      // A slow page may have yet to be told of the countdown.
      for (const text of held ?? []) socket.send(text);
      held = undefined;
      counted = true;
    },
    cut() {
      wire.down = true;
      return socket.close();
    },
    prepare: (page: Page) =>
      page.routeWebSocket(/\/ws$/, (route) => {
        if (wire.down) return route.close();
        socket = route;
        route.connectToServer().onMessage((original) => {
          const message = wire.amend(JSON.parse(String(original)));
          const text = JSON.stringify(message);
          if (message.t === "scene" && wire.staged) return;
          if (message.t === "view") wire.view = message;
          if (held && message.t !== "pong") held.push(text);
          else route.send(text);
          if (message.t === "countdown" && !counted) held = [];
        });
      }),
  };
  return wire;
}

export const press = (page: Page, name: string) => button(page, name).first().click();

export async function sit({ visit, words }, server, wire) {
  const page = await visit(server, { prepare: wire.prepare });
  await page.getByLabel(words.game.welcome.name, { exact: true }).fill(NAMES[0]);
  await expect(button(page, words.game.welcome.play)).toBeEnabled();
  return page;
}
