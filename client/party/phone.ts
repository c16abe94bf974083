// A chunk: what a phone shows of the party.
export { Alerts } from "./Alerts";
export { LeaderboardDialog } from "./LeaderboardDialog";
export { Queue } from "./Queue";
export { Rotation } from "./Rotation";
