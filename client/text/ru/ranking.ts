// The podium and the lines of a match that is won on points, and a player's screen around them.
export default {
  title: "Места и очки",
  you: "вы",
  left: "вне игры",
  round: {
    over: "Раунд окончен",
    stopped: "Раунд прерван",
    victory: "Победа!",
    place: (place: number) => `${place}-е место`,
    rewatch: "Смотреть повтор",
    next: "Ещё раунд",
    forEverybody: "Одно нажатие — и раунд начнётся у всех.",
    newcomer: "Место за вами: вы играете в следующем раунде.",
    inLobby: "Остальные уже в лобби.",
  },
};
