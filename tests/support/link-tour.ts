// The screen walk's way through a full room, a reload and a lost connection.
import { crowd } from "./party";
import { intercept, NAMES, press, sit } from "./staging";

export async function link(tour) {
  const { serve, see, words } = tour;
  const { welcome, lobby } = words.game;
  // No phase ends while it is being looked at.
  const server = await serve({ break: 600_000 });
  const wire = intercept();
  const page = await sit(tour, server, wire);
  const people = await crowd(server, [NAMES[1], ..."абвгдежзи"]);
  await press(page, welcome.play);
  await see(page, "waiting to come in", ".welcome form h1");

  for (const person of people.slice(1).reverse()) {
    person.command({ t: "leave" });
    await person.settle();
  }
  await page.locator(".lobby").waitFor();
  people[0].command({ t: "start" });
  await people[0].skipTo("view");
  wire.endCountdown();
  await page.locator(".maze").waitFor();
  await wire.cut();
  await see(page, "own pause", ".pause [role=timer]");
  await page.reload();
  await see(page, "returning", ".notice");
  await page.close();

  const again = intercept();
  const host = await sit(tour, await serve(), again);
  await press(host, welcome.play);
  await host.locator(".lobby").waitFor();
  await again.cut();
  await press(host, lobby.getUnready);
  await see(host, "a press with no connection", `text=${words.game.connection.unsent}`);
  await host.close();
}
