// The page in a release folder, served as the manual says, with no board and no toolchain.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { expectAccessible } from "../support/audit";
import { plainAddress } from "../support/chromium";
import { PARTITIONS, writeRelease } from "../support/release";
import { obey, plugIn } from "../support/rom-loader";
import { ENGINE } from "../support/server";

const FLASH_BYTES = 0x400000;
const OLD = 0x5a;

const test = base.extend({
  /** The test fails if the page throws, or asks for anything that is not in the folder. */
  release: async ({ page }, use, { outputDir }) => {
    const folder = join(outputDir, "release");
    const parts = writeRelease(folder, ({ room }) => Math.min(room, 20_000));
    const server = await preview({
      configFile: false,
      appType: "mpa",
      build: { outDir: folder },
      preview: { host: "127.0.0.1", port: 0, allowedHosts: true },
    });
    const [url] = server.resolvedUrls.local;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    await page.context().route(
      ({ protocol, port }) => protocol !== "file:" && port !== new URL(url).port,
      (route) => (faults.push(route.request().url()), route.abort()),
    );
    await use({ folder, parts, url });
    await server.close();
    expect(faults).toEqual([]);
  },
});

test.skip(ENGINE === "xs", "No game server takes part.");

const flashButton = (page) => page.getByRole("button", { name: "Прошить · Flash" });

/** Goes through the installer on a board whose flash is full of OLD, and returns that flash. */
async function install(page, { url, parts }, { erase }) {
  await plugIn(page);
  await page.goto(url);
  await flashButton(page).click();
  const dialog = page.locator("ewt-install-dialog");
  await dialog.getByText("Install maze32").click();
  if (erase) await dialog.getByRole("checkbox").check();
  await dialog.getByRole("button", { name: "Next" }).click();
  await dialog.getByRole("button", { name: "Install", exact: true }).click();
  await dialog.locator('[label="Installation complete!"]').waitFor();
  const flash = Buffer.alloc(FLASH_BYTES, OLD);
  await obey(page, flash);
  for (const { name, offset, bytes } of parts) {
    expect(flash.subarray(offset, offset + bytes.length).equals(bytes), name).toBe(true);
  }
  return flash;
}

const untouched = (flash) =>
  PARTITIONS.filter(({ offset, size }) => flash.subarray(offset, offset + size).every((byte) => byte === OLD)).map(
    ({ name }) => name,
  );

test("the flashing page updates a board with every other host refused, and keeps what it says it keeps", async ({
  page,
  release,
}) => {
  expect(untouched(await install(page, release, { erase: false }))).toEqual(["nvs", "phy_init", "storage"]);
  await expect(page.locator("section")).toContainText(/Остаются история матчей и все настройки/);
  await expect(page.locator("section")).toContainText(/The match history stays, and so does every setting/);
});

test("the flashing page wipes the settings and the history when told to erase", async ({ page, release }) => {
  expect(untouched(await install(page, release, { erase: true }))).toEqual([]);
});

test("the flashing page has its help for a missing port, and every file that it links to", async ({
  page,
  release,
}) => {
  await page.goto(release.url);
  await expectAccessible(page);
  for (const link of await page.getByRole("link").all()) {
    await expect(await page.request.get(release.url + (await link.getAttribute("href")))).toBeOK();
  }
  await page.evaluate(() => {
    navigator.serial.requestPort = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await flashButton(page).click();
  await expect(page.getByText("No port selected")).toBeVisible();
});

test("the flashing page says how to open it, from a disk or over plain http", async ({ page, release }) => {
  await page.goto(pathToFileURL(join(release.folder, "index.html")).href);
  await expect(page.getByText("python3 -m http.server")).toBeVisible();
  await expect(flashButton(page)).toBeHidden();

  await page.goto(plainAddress(release.url));
  await expect(page.getByText("Open this page over HTTPS")).toBeVisible();
  await expect(page.getByText("python3 -m http.server")).toBeHidden();
});
