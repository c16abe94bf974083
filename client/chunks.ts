// Everything that a player's first load leaves out.
import { chunk, later } from "./ui/lazy";

const observer = chunk(() => import("./big-screen/Observer"));
const history = chunk(() => import("./history/History"));
const setup = chunk(() => import("./setup/Setup"));

export const Observer = later(observer, (code) => code.default);
export const QrCode = later(observer, (code) => code.QrCode);
export const History = later(history, (code) => code.default);
export const Reveal = later(history, (code) => code.Reveal);
export const Setup = later(setup, (code) => code.default);
