import type { Mode, ModeMaker } from "./mode";

/** Classic is the bare race: a mode that adds nothing. */
const CLASSIC: Mode = {
  hinders: () => undefined,
  cooldown: (_slot, usual) => usual,
  guards: () => false,
  holdsKeys: () => true,
  stepped: () => undefined,
  act: () => "forbidden",
  goal: () => undefined,
  due: () => Infinity,
  tick: () => undefined,
};

export const classic: ModeMaker = () => CLASSIC;
