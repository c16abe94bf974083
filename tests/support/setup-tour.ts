// The screen walk's way through /setup.
import { ACCESS } from "../../modules/limits";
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
  await press(page, words.setup.forget.open);
  await see(page, "forgetting the network", "form bdi");
  await press(page, words.setup.page.back);
  await simulate(server, { router: "refusing" });
  await see(page, "setup with a refused password", ".network-status .bad");
}

/** Another visitor, who has forgotten the PIN, on a board whose history is damaged and whose plug has been loose. */
async function locked({ see, visit, words }, server) {
  const amend = (path, changes) => (page) =>
    page.route(path, async (route) => {
      const reply = await (await fetch(server.url + new URL(route.request().url()).pathname)).json();
      await route.fulfill({ json: { ...reply, ...changes(reply) } });
    });
  const page = await visit(server, { path: "/setup" });
  await see(page, "setup's PIN prompt", ".unlock");
  await press(page, words.setup.unlock.forgotten);
  await see(page, "a forgotten PIN", "#new-pin");
  await page.locator("#new-pin").fill("2580");
  await server.clock.hold(async () => {
    await submit(page);
    await see(page, "waiting for the plug", ".claim");
  });
  await server.clock.pass(ACCESS.unplugMs);
  await see(page, "a new PIN that has lapsed", ".setup > .primary");
  await press(page, words.setup.page.back);

  await amend("**/api/owner/report", () => ({ storage: { used: 0, total: 0 } }))(page);
  await amend("**/api/owner", ({ accessPoint }) => ({
    claim: { stage: "unplug", left: ACCESS.unplugMs },
    accessPoint: { ...accessPoint, defaultPassword: false, rescue: ACCESS.rescueMs },
  }))(page);
  await press(page, words.setup.tabs.status);
  await page.locator(".tab > p + p").waitFor();
  await see(page, "setup's status with every warning", ".danger");
  await page.close();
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
  await page.route("**/api/**", (route) => route.abort());
  await submit(page);
  await see(page, "erasing everything, with no reply", "form [role=alert]");
  await page.unroute("**/api/**");
  await submit(page);
  await see(page, "everything erased", ".report bdi");

  stockHistory(server, [[match]]);
  await press(page, common.ok);
  await page.getByText(pin.isMissing).click();
  await see(page, "a first PIN on a board that has been played on", "#new-pin");
}

async function portal({ see, visit }, server) {
  for (const [screen, path] of [
    ["the sign-in sheet", "/generate_204"],
    ["the sign-in sheet after its button", "/stay"],
  ]) {
    const page = await visit(server, { path, locale: "ru-RU" });
    await see(page, screen, "#a");
    await page.close();
  }
}

export async function setup(tour) {
  const server = await firstBoot();
  try {
    await portal(tour, server);
    const page = await tour.visit(server);
    await tour.see(page, "welcome on a board", 'a[href="/setup"]');
    await page.locator('a[href="/setup"]').click();
    await network(tour, page, server);
    await locked(tour, server);
    await upkeep(tour, page, server);
    await page.close();
  } finally {
    await server.stop();
  }
}
