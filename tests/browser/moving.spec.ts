import { expect, SCREENS, test } from "../support/browser";
import { card, laptop } from "../support/laptop";
import { scanCodes } from "../support/party";

test("the television and the lobby follow the laptop to another network", async ({ serve, open }) => {
  const computer = laptop();
  computer.connect({ wlan0: card("192.168.1.20") });
  const server = await serve(computer.options);
  const television = await open(server, { ...SCREENS.desktop, path: "/watch" });
  const phone = await open(server);
  await phone.getByRole("button", { name: "Играть" }).click();

  for (const address of ["192.168.1.20", "10.0.0.7"]) {
    computer.connect({ wlan0: card(address) });
    await server.clock.pass(5000);
    for (const page of [television, phone]) await expect(page.getByText(`${address}:${server.port}`)).toBeVisible();
    expect(await scanCodes(television)).toEqual([`http://${address}:${server.port}`]);
  }
  computer.remove();

  // A television that the laptop has left behind cannot learn the new address.
  await server.stop();
  await expect(television.getByText("Если игра переехала")).toBeVisible();
  await expect(television.locator(".qr")).toHaveCount(0);
});
