import type russian from "../ru/ranking";

export default {
  title: "Places and points",
  you: "you",
  left: "left",
} satisfies typeof russian;
