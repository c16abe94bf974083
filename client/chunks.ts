// Everything that a player's first load leaves out.
import { chunk, lazyComponent } from "./ui/lazy";

const observer = chunk(() => import("./big-screen/Observer"));
const history = chunk(() => import("./history/History"));
const setup = chunk(() => import("./setup/Setup"));

export const Observer = lazyComponent(observer, (code) => code.default);
export const QrCode = lazyComponent(observer, (code) => code.QrCode);
export const History = lazyComponent(history, (code) => code.default);
export const Reveal = lazyComponent(history, (code) => code.Reveal);
export const Setup = lazyComponent(setup, (code) => code.default);
