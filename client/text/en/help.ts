import type russian from "../ru/help";

export default {
  controls: "Controls",
  keyboard: "On a keyboard, use the arrows or WASD. Space drops the key.",
  hunch: "If a match drags on, a yellow arrow shows which way your goal lies. Player 1 turns it on or off.",
} satisfies typeof russian;
