// Everything that a player's first load leaves out.
import { later } from "./ui/later";

const observer = () => import("./big-screen/Observer");
const history = () => import("./history/History");

export const Observer = later(async () => (await observer()).default);
export const History = later(async () => (await history()).default);
export const Reveal = later(async () => (await history()).Reveal);
export const Setup = later(async () => (await import("./setup/Setup")).default);
export const QrCode = later(async () => (await observer()).QrCode);
