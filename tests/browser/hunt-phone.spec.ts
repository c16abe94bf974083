import type { Page } from "@playwright/test";
import { HUNT_TUNES } from "../../client/hunt/tunes";
import { turned } from "../../client/play/square";
import english from "../../client/text/en/hunt";
import russian from "../../client/text/ru/hunt";
import { HUNT } from "../../modules/hunt/tuning";
import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { button, expect, fingerOn, join, KEY_OF, maze, settled, tapKey, test, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { inEnglish, wordsOn } from "../support/languages";
import { findRoute } from "../support/route";
import { lendSenses } from "../support/senses";

const statusOn = (page: Page) => wireOf(page).received.findLast(({ t }) => t === "view").status;
const movesOf = (page: Page) => wireOf(page).sent.flatMap(({ t, dir }) => (t === "move" ? dir : []));
const goal = (page: Page) => page.locator(".quest");

/** The pages and enough protocol clients to leave no room for a bot. The clock moves only when `play` moves it. */
async function inRound(server, pages: Page[], play) {
  const clients = [];
  for (const name of ["Vera", "Gosha", "Dasha"].slice(pages.length - 1))
    clients.push(await Client.queued(server, name));
  clients[0].command({ t: "configure", mode: "hunt" });
  await clients[0].settle();
  for (const [index, page] of pages.entries()) await join(page, ["Аня", "Боря"][index]);
  const screen = await Client.observer(server);
  await server.clock.hold(async () => {
    clients[0].command({ t: "start" });
    await screen.skipTo("patch");
    for (const page of pages) await maze(page).waitFor();
    const players = () => screen.log.findLast((message) => message.players?.[0]?.form).players;
    const ticks = (count: number) => server.clock.pass(count * ROUND.tickMs);
    /** Steers the player of a slot, who is a client or a page. */
    async function steer(slot: number, dir: string) {
      const page = pages[slot - 1 - clients.length];
      if (!page) return clients[slot - 1].command({ t: "move", dir });
      await tapKey(page, KEY_OF[dir]);
      await expect.poll(() => movesOf(page).at(-1)).toBe(dir);
    }
    /** Runs the Minotaur at a slot, and round everybody else, until they have swapped. */
    async function runDown(victim: number) {
      while (!isMinotaur(players()[victim - 1].form)) {
        const all = players();
        const hunter = all.findIndex(({ form }) => isMinotaur(form));
        const bystanders = all.filter((_, index) => index !== hunter && index !== victim - 1);
        const [dir] = findRoute(screen.last("map"), all[hunter], all[victim - 1], bystanders);
        if (dir) await steer(hunter + 1, dir);
        await ticks(1);
        // Or the catcher might stop at a wall in the victim's cell, and be caught back.
        if (dir && players()[hunter].form === "safe") await steer(hunter + 1, turned(dir, 2));
      }
    }
    await play({ clients, screen, players, ticks, runDown });
  });
}

test("in a Hunt one drag steers round several corners, and only a change of way is sent", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const page = await open(server);
  await inRound(server, [page], async () => {
    await settled(page);
    const finger = await fingerOn(page);
    await finger.down(200, 400);
    for (const [x, y, dir] of [
      [220, 400, "e"],
      [240, 400, "e"],
      [240, 420, "s"],
      [220, 420, "w"],
      [220, 400, "n"],
    ]) {
      await finger.move(x, y);
      await expect.poll(() => movesOf(page).at(-1)).toBe(dir);
    }
    await finger.up();
    await tapKey(page, KEY_OF.n);
    await button(page, wordsOn(page).running.towards(wordsOn(page).bearings.e)).tap();
    await expect.poll(() => movesOf(page).at(-1)).toBe("e");
    expect([statusOn(page).form, movesOf(page).join("")]).toEqual(["runner", "eswne"]);
  });
});

test("a catch is felt and shown on both phones, and hides nothing from the catcher", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const catcher = await open(server, { prepare: lendSenses });
  const victim = await open(server, { path: inEnglish().path, prepare: lendSenses });
  await inRound(server, [catcher, victim], async ({ runDown }) => {
    await runDown(3);
    await expect(catcher.locator(".hunting")).toBeVisible();
    await expect(victim.locator(".hunting")).toHaveCount(0);
    // The news is up for two or three seconds, which a busy machine can miss.
    const seen = `new Promise((resolve) => new MutationObserver(() => {
      const panel = document.querySelector(".quest .pounce")?.parentElement;
      if (panel && document.querySelector(".hunting") === (/caught/.test(panel.textContent) ? panel.parentElement : null))
        resolve({ words: panel.textContent, covered: !!document.querySelector(".interlude") });
    }).observe(document.body, { subtree: true, childList: true, attributes: true }))`;
    const news = Promise.all([catcher.evaluate(seen), victim.evaluate(seen)]);
    await runDown(4);
    expect(await news).toEqual([
      { words: expect.stringContaining("Есть! Бегите!Боря теперь Минотавр"), covered: false },
      { words: expect.stringContaining("You're caught!Аня"), covered: true },
    ]);
    expect(await catcher.evaluate("buzzes")).toContainEqual(HUNT_TUNES.catch.buzz);
    expect(await victim.evaluate("buzzes")).toContainEqual(HUNT_TUNES.caught.buzz);
    await expect(goal(victim)).toContainText(english.goals.stunned[0]);
  });
});

test("a Minotaur who dozes off is told so, and any swipe wakes him", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const page = await open(server);
  await inRound(server, [page], async ({ runDown, ticks }) => {
    await runDown(4);
    await ticks(HUNT.dozeTicks + 4);
    await expect(goal(page)).toContainText(russian.goals.asleep[0]);
    await tapKey(page, KEY_OF.n);
    await expect.poll(() => movesOf(page)).toEqual(["n"]);
    await ticks(1);
    await expect(goal(page)).not.toContainText(russian.goals.asleep[0]);
    expect(statusOn(page).absent).toBeUndefined();
  });
});

test("a newcomer is told the game until their first swipe, and the flag frees their seat", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const [first, late] = [await open(server), await open(server, { path: inEnglish().path })];
  await inRound(server, [first], async ({ clients, ticks }) => {
    await ticks(20);
    await button(late, wordsOn(late).welcome.play).click();
    await expect(goal(late)).toContainText(english.goals.start[0]);
    await ticks(1);
    await expect(late.getByText(english.sentence)).toBeVisible();
    await expect(late.getByRole("timer", { name: english.timeLeft })).toHaveText(/^1:5\d$/);
    await settled(late);
    await tapKey(late, KEY_OF.n);
    await expect.poll(() => movesOf(late)).toEqual(["n"]);
    await ticks(1);
    await expect(late.getByText(english.sentence)).toHaveCount(0);

    await button(late, english.leave.button).click();
    await expect(late.getByText(english.othersPlayOn)).toBeVisible();
    await button(late, english.leave.yes).click();
    await expect(late.getByLabel(wordsOn(late).welcome.name)).toBeVisible();

    // The last person keeps their seat, and sees the ranking.
    for (const client of clients) client.command({ t: "leave" });
    await button(first, russian.leave.button).click();
    await expect(first.getByText(russian.roundEnds)).toBeVisible();
    await button(first, russian.leave.yes).click();
    await expect.poll(() => wireOf(first).received.some(({ ranking }) => ranking)).toBe(true);
  });
});
