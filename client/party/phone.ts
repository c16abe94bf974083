// A chunk: what a phone shows of the party.
export { Alerts } from "./Alerts";
export { Evening } from "./Evening";
export { Queue } from "./Queue";
export { Rotation } from "./Rotation";
