// Playing in either language. A page that was opened with `?lang=en` is English, and any other is Russian.
import type { Page } from "@playwright/test";
import englishExpedition from "../../client/text/en/expedition";
import english from "../../client/text/en/game";
import russianExpedition from "../../client/text/ru/expedition";
import russian from "../../client/text/ru/game";

export const isEnglish = (page: Page) => page.url().includes("lang=en");

export const wordsOn = (page: Page) =>
  isEnglish(page) ? { ...english, expedition: englishExpedition } : { ...russian, expedition: russianExpedition };

/** The names that tests give to players and networks, and the switch's own label. */
const NOT_WORDS = "Аня|Боря|Колобок|Кощей|Дом|дом|Кафе|Дача|Офис|По-русски";

/**
 * From its first paint on, the page throws at any Cyrillic that a person or a screen reader is given, however briefly.
 * The `open` fixture fails the test of a page that has thrown.
 */
export const forbidCyrillic = (page: Page) =>
  page.addInitScript((allowed) => {
    new MutationObserver(() => {
      const screens = [...document.querySelectorAll("body > :not(noscript, script)")];
      const labels = [...document.querySelectorAll("[aria-label], [aria-valuetext], [title], [placeholder], [alt]")]
        .flatMap((element) => [...element.attributes])
        .map(({ value }) => value);
      const typed = [...document.querySelectorAll("input")].map(({ value }) => value);
      const all = [screens.length > 0 && document.title, ...screens.map((it) => it.textContent), ...labels, ...typed];
      const found = /.{0,30}[а-яё«№].{0,30}/i.exec(all.join("\n").replace(new RegExp(allowed, "g"), ""));
      if (found) throw new Error(`Russian on an English page: ${found[0]}`);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }, NOT_WORDS);

/** For `open`. */
export const inEnglish = (path = "/") => ({ path: `${path}?lang=en`, prepare: forbidCyrillic });
