/** The devices that the board's own network admits. */
export const ACCESS_POINT_DEVICES = 10;
