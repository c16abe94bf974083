import { expect } from "@playwright/test";
import { test } from "../support/browser";
import { plainAddress } from "../support/chromium";

test("a server that only its own computer can reach invites nobody, unless a proxy leads to it", async ({
  serve,
  browser,
}) => {
  const server = await serve({ engine: "node" });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const alone = page.getByText("Только этот компьютер");

  await page.goto(server.url);
  await page.getByRole("button", { name: "Играть" }).click();
  await expect(alone).toBeVisible();
  await expect(page.getByRole("button", { name: "Позвать" })).toHaveCount(0);
  await expect(page.getByText("127.0.0.1")).toHaveCount(0);

  const screen = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await screen.goto(`${server.url}/watch`);
  await expect(screen.getByText("Только этот компьютер")).toBeVisible();
  await expect(screen.locator(".qr")).toHaveCount(0);

  await screen.goto(plainAddress(server.url, "/watch"));
  await expect(screen.getByText(`maze32.test:${server.port}`)).toBeVisible();
  await expect(screen.locator(".qr")).toBeVisible();
  await Promise.all([page.close(), screen.close()]);
});
