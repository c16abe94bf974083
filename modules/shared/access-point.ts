/** The devices that the board's own network admits: the limit of ESP-IDF v6.0.2. An older driver lowers it to 10. */
export const ACCESS_POINT_DEVICES = 15;
