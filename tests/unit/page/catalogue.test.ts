import { expect, test, vi } from "vitest";
import { catalogue, language, loadText } from "../../../client/text/catalogue";

test("a translation is fetched only when chosen, reaches a later chunk too, and loses to a later choice", async () => {
  const fetchGame = vi.fn(async () => ({ default: { play: "Ludi" } }));
  const game = catalogue({ play: "Играть" }, { eo: fetchGame });
  await loadText();
  expect([game().play, fetchGame.mock.calls.length]).toEqual(["Играть", 0]);

  await loadText("eo");
  const history = catalogue({ title: "История" }, { eo: async () => ({ default: { title: "Historio" } }) });
  await loadText();
  expect([game().play, history().title]).toEqual(["Ludi", "Historio"]);

  fetchGame.mockImplementation(() => new Promise((arrive) => setTimeout(arrive, 0, { default: { play: "Ludi" } })));
  await Promise.all([loadText("eo"), loadText("ru")]);
  expect(game().play).toBe("Играть");
});

test("a translation that fails to come changes no catalogue, and holds up no later chunk", async () => {
  const game = catalogue({ play: "Играть" }, { eo: async () => ({ default: { play: "Ludi" } }) });
  catalogue({}, { eo: () => Promise.reject(new Error("gone")) });
  await expect(loadText("eo")).rejects.toThrow("gone");
  await loadText();
  expect([game().play, language()]).toEqual(["Играть", "ru"]);
});
