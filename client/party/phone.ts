// A chunk: what a phone shows of the party.
export { Alerts } from "./Alerts";
export { Company } from "./Company";
export { Crowd } from "./Crowd";
export { HeroPicker } from "./HeroPicker";
export { Invitation } from "./Invitation";
export { LeaderboardDialog } from "./LeaderboardDialog";
export { Queue } from "./Queue";
export { Rotation } from "./Rotation";
