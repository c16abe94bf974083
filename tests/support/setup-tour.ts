// The screen walk's way through /setup.
import { Client } from "./client";
import { botMatch, stockHistory } from "./history";
import { NAMES, press } from "./staging";
import { firstBoot, HOME, simulate } from "./wifi";

const submit = (page) => page.locator("form > .primary").click();

async function network({ see, words }, page, server) {
  await see(page, "setup", ".nearby .bars");
  await press(page, words.setup.nearby.other);
  await submit(page);
  await see(page, "setup's hidden network", "form [role=alert]");
  await press(page, words.setup.page.back);
  await page.locator(".nearby li button", { hasText: new RegExp(`^${HOME.ssid}`) }).click();
  for (const [typed, outcome] of [
    ["mistyped-word", "failed"],
    [HOME.password, "joined"],
  ]) {
    await page.locator("form input").first().fill(typed);
    await page.locator("#pin").fill(HOME.pin);
    await submit(page);
    await see(page, `setup ${outcome}`, `.errand.${outcome}`);
    await (outcome === "failed" ? page.locator(".setup > .primary").click() : press(page, words.setup.page.back));
  }
  await simulate(server, { router: "refusing" });
  await see(page, "setup with a refused password", ".whereabouts .bad");
}

async function upkeep({ see, words }, page, server) {
  const { tabs, name, country, defaults, password, pin, reset, erase, free, page: common } = words.setup;
  const match = botMatch({ size: { width: 16, height: 12 } });
  stockHistory(server, [[match], [match, NAMES]]);
  for (const player of NAMES) await Client.player(server, player);
  await Client.observer(server);

  await press(page, tabs.status);
  await see(page, "setup's status", ".roster bdi");
  await press(page, free.verb);
  await see(page, "freeing a seat", "form");
  await press(page, common.back);

  await press(page, tabs.settings);
  await see(page, "setup's settings", ".erases");
  const open = (title) => page.locator(".menu button", { hasText: new RegExp(`^${title}`) }).click();
  const forms = { name, country, defaults, password, pin, reset, history: { title: erase.history } };
  for (const [form, { title }] of Object.entries(forms)) {
    await open(title);
    await see(page, `setup's ${form}`, "form");
    await press(page, common.back);
  }
  await open(erase.match);
  await see(page, "matches to erase", ".menu bdi");
  await page.locator(".menu button").first().click();
  await see(page, "erasing a match", "form");
  await press(page, common.back);
  await press(page, common.back);

  await open(erase.everything);
  await page.locator("#pin").fill(HOME.pin);
  await page.route("**/api/**", (route) => route.abort());
  await submit(page);
  await see(page, "erasing everything, with no reply", "form [role=alert]");
  await page.unroute("**/api/**");
  await submit(page);
  await see(page, "everything erased", ".report bdi");
}

export async function setup(tour) {
  const server = await firstBoot();
  try {
    const page = await tour.visit(server);
    await tour.see(page, "welcome on a board", 'a[href="/setup"]');
    await page.locator('a[href="/setup"]').click();
    await network(tour, page, server);
    await upkeep(tour, page, server);
    await page.close();
  } finally {
    await server.stop();
  }
}
