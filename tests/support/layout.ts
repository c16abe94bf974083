// Finds what a person would see as broken on a screen: text that is cut, covered, tiny or under a notch, and targets too
// small for a thumb.
import type { CDPSession, Page } from "@playwright/test";

/** Runs in the page. Only a name may end in an ellipsis, and only a box that shows 44 px of itself may scroll. */
function findFaults(part?: string): string[] {
  const TARGET = 43.5;
  const SMALLEST_TEXT = 12;
  /** An iPhone zooms into a field with smaller text, and stays zoomed in. */
  const SMALLEST_FIELD = 16;
  const faults = new Set<string>();
  const nameOf = (it: Element) => `${it.localName}.${it.getAttribute("class") ?? ""}`;
  const shown = (it: Element) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen, .map");
  const holds = (box, it) =>
    it.left >= box.left - 1 && it.right <= box.right + 1 && it.top >= box.top - 1 && it.bottom <= box.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  const paints = (it: Element) =>
    it.matches("img, canvas") || getComputedStyle(it).backgroundColor !== "rgba(0, 0, 0, 0)";

  // These are meant to cover the screen behind them.
  const scopes = part ? [part] : ["dialog[open]", ".trouble", ".pause", "body"];
  const scope = scopes.map((it) => document.querySelector(it)).find(Boolean);

  // The browser itself keeps any other page clear of a notch.
  const reachesEdges = document.querySelector("[name=viewport][content*=cover]");
  const probe = document.body.appendChild(document.createElement("div"));
  const insets = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side})`);
  probe.style.cssText = `position: fixed; inset: ${insets.join(" ")}`;
  const safeArea = probe.getBoundingClientRect();
  probe.remove();

  function checkSize(element: Element, label: string, smallest: number) {
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < smallest - 0.01) faults.add(`${label} is written in ${size} px`);
  }

  /** Reports a box that is cut or covered, and returns whether it is in view. */
  function inspect(element: Element, box, label: string): boolean {
    for (let outer = element; outer !== scope.parentElement; outer = outer.parentElement) {
      const { overflowY, textOverflow, display } = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      if (display === "inline" || holds(frame, box)) continue;
      if (textOverflow === "ellipsis" && outer.matches(".name") && frame.width >= 30) return false;
      const across = box.left >= frame.left - 1 && box.right <= frame.right + 1;
      if (overflowY === "auto" && across && frame.height >= TARGET && !outer.matches(".screen")) return false;
      if (overflowY === "visible" && !outer.matches(".button, .panel, .badge")) continue;
      faults.add(`${label} is cut by ${nameOf(outer)}`);
      return false;
    }
    if (reachesEdges && !holds(safeArea, box)) faults.add(`${label} is outside the safe area`);
    for (const x of [box.left + 2, (box.left + box.right) / 2, box.right - 2]) {
      const stack = document.elementsFromPoint(x, (box.top + box.bottom) / 2);
      const own = stack.findIndex((it) => it.contains(element));
      const cover = stack.slice(0, own).find((it) => !element.contains(it) && !it.closest(".confetti") && paints(it));
      if (cover) faults.add(`${label} is covered by ${nameOf(cover)}`);
    }
    return true;
  }

  // Or whatever lets a finger through would not be found on top.
  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = "* { pointer-events: auto !important }";

  const lines = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = texts.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element) || element.closest("svg")) continue;
    const label = `"${node.data.trim().slice(0, 24)}"`;
    checkSize(element, label, SMALLEST_TEXT);
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      if (width < 4 || !inspect(element, box, label)) continue;
      for (const other of lines)
        if (other.node !== node && overlap(box, other.box)) faults.add(`${label} runs into ${other.label}`);
      lines.push({ node, box, label });
    }
    if (element.closest(".name, bdi, .address")) continue;
    for (const word of node.data.matchAll(/\p{L}{2,15}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.add(`"${word[0]}" is cut in two`);
    }
  }

  for (const target of scope.querySelectorAll("button, a, input, select")) {
    // A link in a sentence is as tall as its line.
    if (!shown(target) || (target.matches("p a") && getComputedStyle(target).display === "inline")) continue;
    const box = target.getBoundingClientRect();
    const label = `[${target.ariaLabel ?? (target.textContent.trim().slice(0, 24) || nameOf(target))}]`;
    if (Math.min(box.width, box.height) < TARGET)
      faults.add(`${label} is only ${Math.round(box.width)} × ${Math.round(box.height)}`);
    if (target.matches(".field")) checkSize(target, label, SMALLEST_FIELD);
    inspect(target, box, label);
  }
  solid.remove();
  return [...faults];
}

/** Of the whole screen, or of the `part` that a selector names. */
export const layoutFaults = (page: Page, part?: string) => page.evaluate(findFaults, part);

/** Resizes, and lets whatever the page lays out by script catch up. */
export async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

const sessions = new WeakMap<Page, CDPSession>();

/** Gives the screen a notch and a home bar, as `{ top, right, bottom, left }` in pixels, or takes them away. */
export async function setInsets(page: Page, insets = {}) {
  // An override lasts as long as its session, so a later one has to go through the same.
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Emulation.setSafeAreaInsetsOverride", { insets });
}

/** Changes the browser's own default font size, as its settings do. */
export async function setDefaultFont(page: Page, size: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: size } });
}
