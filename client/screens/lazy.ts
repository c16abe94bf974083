// What is fetched when a seat is taken. No move needs it, so a match runs just as well while it is late.
import { chunk, lazyComponent } from "../ui/lazy";

export const feedback = chunk(() => import("./feedback"));
export const Result = lazyComponent(feedback, (code) => code.Result);
