// Everything that a player's first load leaves out.
import type { Component } from "solid-js";
import type { Slot } from "../modules/protocol/things";
import { later } from "./ui/later";

const found = import.meta.glob(["./observer/Observer.tsx", "./history/History.tsx", "./setup/Setup.tsx"]);
const from = <Props extends object>(path: string, name = "default") =>
  later<Props>(async () => {
    const part = ((await found[path]?.()) as Record<string, Component<Props> | undefined>)[name];
    if (!part) throw new Error(`${path} has no ${name}`);
    return part;
  });

export const Observer = from("./observer/Observer.tsx");
export const History = from("./history/History.tsx");
export const Reveal = from<{ replay: number; slot: Slot }>("./history/History.tsx", "Reveal");
export const Setup = from("./setup/Setup.tsx");
