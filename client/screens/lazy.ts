// Fetched when a seat or a place in the queue is taken. Moving does not need it, so a match can start before it arrives.
import { chunk, lazyComponent } from "../ui/lazy";

export const feedback = chunk(() => import("./feedback"));
export const Result = lazyComponent(feedback, (code) => code.Result);
export const FullRoom = lazyComponent(feedback, (code) => code.FullRoom);
