// The logic of each pattern that needs any, less the mirrors.
import type { Item, PanelAction } from "../wire";
import type { Device } from "./puzzle";
import { digitsOf, inPlace, isIndex, upTo } from "./secrets";

/** The part of a device that takes one of `count` buttons. */
function buttons(action: PanelAction, count: number): Pick<Device, "action" | "inputs" | "accepts"> {
  return { action, inputs: () => upTo(count), accepts: (arg) => isIndex(arg, count) };
}

/** Things in a row; the secret is the one that hides something. */
export function scenery(count: number): Device {
  return {
    ...buttons("examine", count),
    work({ secret }, arg) {
      const off = Math.abs(Number(arg) - Number(secret));
      return off === 0 ? "right" : off === 1 ? "near" : "wrong";
    },
  };
}

export function workbench(first: Item, second: Item): Device {
  return {
    action: "combine",
    inputs: () => [`${first},${second}`, `${first},sandwich`],
    accepts: (arg) => typeof arg === "string" && /^[a-z_]+,[a-z_]+$/.test(arg),
    work(_workings, arg) {
      const joined = String(arg).split(",");
      const right = [first, second].filter((item) => joined.includes(item)).length;
      return right === 2 ? "right" : right === 1 ? "near" : "wrong";
    },
  };
}

export const KEYPAD: Device = {
  action: "enter",
  inputs: (secret) => [secret, "0".repeat(secret.length), "1".repeat(secret.length)],
  accepts: (arg, secret) => typeof arg === "string" && arg.length === secret.length && /^\d+$/.test(arg),
  work({ secret }, arg) {
    if (arg === secret) return "right";
    return inPlace(secret, String(arg)) * 2 >= secret.length ? "near" : "wrong";
  },
  nearness: (secret, arg) => inPlace(secret, String(arg)),
};

/** Keys to be pressed in the secret's order. A slip starts it again. */
export function keyboard(count: number): Device {
  return {
    ...buttons("press", count),
    work(workings, arg) {
      const { secret, done } = workings;
      if (String(arg) === secret[done]) return ++workings.done === secret.length ? "right" : "progress";
      workings.done = 0;
      return done * 2 >= secret.length ? "near" : "wrong";
    },
    show({ secret, done }, scene) {
      scene.done = done;
      scene.total = secret.length;
    },
  };
}

/** А to Я, without Ё. */
export const ALPHABET = 32;

/** The secret is the shift less one, then the word's place in the list. */
export function cipherWheel(words: readonly (readonly number[])[]): Device {
  const shiftOf = (secret: string): number => (digitsOf(secret)[0] ?? 0) + 1;
  const wordOf = (secret: string): readonly number[] => words[(digitsOf(secret)[1] ?? 0) % words.length] ?? [];
  return {
    ...buttons("decode", ALPHABET),
    work({ secret }, arg) {
      const off = Math.abs(Number(arg) - shiftOf(secret));
      return off === 0 ? "right" : Math.min(off, ALPHABET - off) <= 2 ? "near" : "wrong";
    },
    clue: (secret) => String(wordOf(secret)[0]),
    answer: ({ secret }) => String(shiftOf(secret)),
    show({ secret }, scene) {
      scene.letters = wordOf(secret).map((letter) => (letter + shiftOf(secret)) % ALPHABET);
    },
  };
}

/** The dial holds the charge spent, times this, plus the force dealt. */
const SPENT = 256;

/** The secret is one way through: the door is as strong as those blows, and the charge just pays for them. */
export function toolbox(costs: readonly number[], forces: readonly number[]): Device {
  const total = (secret: string, amounts: readonly number[]): number =>
    digitsOf(secret).reduce((sum, tool) => sum + (amounts[tool] ?? 0), 0);
  const chargeLeft = (secret: string, dial: number): number => total(secret, costs) - Math.floor(dial / SPENT);
  const strengthLeft = (secret: string, dial: number): number => total(secret, forces) - (dial % SPENT);
  return {
    ...buttons("strike", costs.length),
    work(workings, arg) {
      const { secret } = workings;
      const dial = workings.dial + total(String(arg), costs) * SPENT + total(String(arg), forces);
      const charge = chargeLeft(secret, dial);
      const strength = strengthLeft(secret, dial);
      const broken = strength === 0 && charge >= 0;
      const canGoOn = strength > 0 && charge >= Math.min(...costs);
      workings.dial = broken || canGoOn ? dial : 0;
      if (broken || canGoOn) return broken ? "right" : "progress";
      return Math.abs(strength) <= 1 ? "near" : "wrong";
    },
    clue: (secret) => String(digitsOf(secret).filter((tool) => tool === costs.length - 1).length),
    show({ secret, dial }, scene) {
      scene.charge = chargeLeft(secret, dial);
      scene.strength = strengthLeft(secret, dial);
      // Copies, because XS cannot stringify an array that is in flash.
      scene.costs = [...costs];
      scene.forces = [...forces];
    },
  };
}

/** Slots for named pieces; the secret is their order. */
export function slots(pieces: readonly string[]): Device {
  const arranged = (secret: string): string[] => digitsOf(secret).map((piece) => pieces[piece] ?? "");
  return {
    action: "arrange",
    inputs: (secret) => [arranged(secret).join(), arranged(secret).reverse().join()],
    accepts: (arg) => typeof arg === "string" && arg.split(",").sort().join() === [...pieces].sort().join(),
    work({ secret }, arg) {
      const right = inPlace(arranged(secret), String(arg).split(","));
      return right === pieces.length ? "right" : right > 0 ? "near" : "wrong";
    },
    answer: ({ secret }) => arranged(secret).join(),
  };
}
