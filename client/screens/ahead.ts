// What is fetched when a seat is taken. No move needs it, so a match runs just as well while it is late.
import { chunk, later } from "../ui/lazy";

export const verdicts = chunk(() => import("./verdicts"));
export const Result = later(verdicts, (code) => code.Result);
