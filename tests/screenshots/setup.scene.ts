import { button, SCREENS } from "../support/browser";
import { HOME } from "../support/wifi";
import type { Studio } from "./scene";

export default async function ({ serve, open, save }: Studio) {
  const page = await open(await serve({ args: ["--first-boot"] }), { ...SCREENS.smallPhone, path: "/setup" });
  const home = page.getByRole("button", { name: "сигнал Дом" });
  await home.waitFor();
  const list = await page.screenshot();

  await home.click();
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await page.getByLabel("ПИН-код").fill(HOME.pin);
  const form = await page.screenshot();

  await button(page, "Подключить").click();
  await page.getByText("стучится").waitFor();
  const trying = await page.screenshot({ animations: "disabled" });

  await page.getByText("Готово!").waitFor();
  await save("setup", list, form, trying, page);
}
