import type { RoomLook } from "../room-look";

export interface DeviceProps {
  room: RoomLook;
  /** The device is jammed or has no power, the player is busy, or play has stopped. */
  off: boolean;
  work: (arg: string | number) => void;
}
