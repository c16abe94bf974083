import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { scrubTo } from "../support/big-screen";
import { join, KEY_OF, SCREENS, tapKey } from "../support/browser";
import { guideHunt, huntCrowd } from "../support/hunt-crowd";
import type { Studio } from "./scene";

const NAMES = ["Кот Учёный", "Тётя Зина", "Сонный Барсук", "Мятный Пряник", "Дикий Тапок", "Аня", "Боря", "Лев", "Зоя"];
const STILL = { reducedMotion: "reduce" } as const;

export default async function ({ serve, open, save }: Studio) {
  const server = await serve();
  const screen = await open(server, { ...SCREENS.desktop, ...STILL, path: "/watch" });
  const { scout, start, playUntil } = await huntCrowd(server, NAMES);
  const phone = await open(server, STILL);
  await join(phone, "Бодрый Сырник");
  await screen.getByText("Бодрый Сырник").waitFor();
  await save("hunt-lobby", screen);

  guideHunt(scout, (wayOf) => {
    const dir = wayOf(NAMES.length + 1);
    if (dir) void tapKey(phone, KEY_OF[dir]);
  });
  start();
  const own = () => scout.latest.patch?.players.at(-1);
  const ticks = () => scout.log.filter(({ t }) => t === "patch").length;
  const justCaught = () =>
    scout.log
      .slice(scout.log.lastIndexOf(scout.latest.patch))
      .some(({ kind, value }) => kind === "caught" && value > 1);
  const shoot = (page) => server.clock.hold(() => page.screenshot());
  await playUntil(() => ticks() > 25 && own().form === "runner" && own().load >= 2);
  const running = await shoot(phone);
  await playUntil(
    () =>
      ticks() > ROUND.ticks / 3 && justCaught() && scout.latest.patch.players.some(({ form }) => form === "minotaur"),
  );
  await save("hunt-television", await shoot(screen));
  await playUntil(() => isMinotaur(own().form) && own().form !== "stunned");
  const hunting = await shoot(phone);

  await playUntil(() => scout.latest.result);
  await screen.locator(".confetti").waitFor({ state: "attached" });
  await save("hunt-result", screen);
  const ranking = await phone.screenshot({ animations: "disabled" });
  const replay = await open(server, { ...STILL, path: `/history#${scout.latest.result.replay}` });
  await scrubTo(replay, 60);
  await save("hunt-phones", running, hunting, ranking, replay);
}
