// The ways in which a soak's short matches end. Each takes the house and a player's place in `clients`.
const resign = (house, seat) => house.clients[seat].command({ t: "resign" });

export const ENDINGS = [
  resign,
  (house, seat) => house.clients[seat].command({ t: "leave" }),
  resign,
  async function doze(house, seat) {
    house.dozing = house.clients[seat];
    await house.passUntil("lobby");
    house.dozing = undefined;
  },
  resign,
  async function passOverALockedPhone(house, seat) {
    const locked = house.clients.find(({ latest }) => latest.welcome.role === "queue" && latest.waiting.place === 1);
    await locked.close();
    house.stalled.add(locked);
    resign(house, seat);
    await house.passUntil("lobby");
    await house.reload(house.clients.indexOf(locked));
  },
  resign,
];
