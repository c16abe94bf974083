// Fetched when a seat or a place in the queue is asked for. Starting and moving do not need it, so a match can begin
// before it arrives.
import { chunk, lazyComponent } from "../ui/lazy";

export const feedback = chunk(() => import("./feedback"));
export const Result = lazyComponent(feedback, (code) => code.Result);
export const FullRoom = lazyComponent(feedback, (code) => code.FullRoom);
export const Dismissed = lazyComponent(feedback, (code) => code.Dismissed);
export const Rules = lazyComponent(feedback, (code) => code.Rules);
