// The podium and the lines of a match that is won on points.
export default {
  title: "Места и очки",
  you: "вы",
  left: "вне игры",
};
