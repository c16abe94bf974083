// What a phone does that a screenshot cannot show.
import type { Page } from "@playwright/test";

/**
 * Counts the page's `notes`, `buzzes` and wake `locks`, keeps its `audio` context, and gives it Safari's audio session.
 * While `onThePhone` is set, the context refuses to resume.
 */
const SENSES = `window.notes = 0; window.buzzes = []; window.locks = 0; window.onThePhone = false;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
    resume() { return onThePhone ? Promise.reject(new Error("interrupted")) : super.resume(); }
  };
  navigator.vibrate = (pattern) => buzzes.push(pattern);
  Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
  navigator.wakeLock = { request: async () => (locks++, { addEventListener() {}, release: async () => locks-- }) };`;

export const lendSenses = (page: Page) => page.addInitScript(SENSES);

/** As another tab does it. The page goes on running. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
