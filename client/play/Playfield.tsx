// What every running screen has: the top bar, the maze and the controls. The mode's screen fills in the rest.
import { onCleanup, Show, type JSX } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import { DIRECTIONS } from "../../modules/shared/geometry";
import { slotClass } from "../art/sprite";
import { lobby, me, select, send } from "../net/store";
import { text } from "../text/game";
import { ICONS } from "../ui/icons";
import { createLevel, holdLevel } from "../ui/levels";
import { Button, Confirm, MuteButton } from "../ui/parts";
import { showToast, Toast } from "../ui/toast";
import { Pad, steerByKeys, steerBySwipes, type MoveInput } from "./controls";
import { CENTRE, isOpen } from "./square";

export const online = select((it) => it.connection === "online");

/** What the flag button asks, and the command that it then sends. */
interface WayOut {
  words: ReturnType<typeof text>["giveUp"];
  t: "resign" | "leave";
}

function GiveUp(props: WayOut) {
  const [asking, setAsking] = createLevel("give up");
  // A phone's back gesture cannot be turned off, so give it a history entry to use up.
  holdLevel("match");
  return (
    <>
      <Button icon={ICONS.flag} label={props.words.button} disabled={!online()} onClick={() => setAsking(true)} />
      <Show when={asking() && online()}>
        <Confirm
          words={props.words}
          icon={ICONS.flag}
          onNo={() => setAsking(false)}
          onYes={() => send({ t: props.t })}
        />
      </Show>
    </>
  );
}

const describe = (square: View) =>
  text().running.maze(
    DIRECTIONS.filter((dir) => isOpen(square, CENTRE, dir))
      .map((dir) => text().bearings[dir])
      .join(", "),
  );

export const mazeCanvas = (view: () => View) =>
  (<canvas role="img" aria-label={describe(view())} />) as HTMLCanvasElement;

interface PlayfieldProps {
  classes: Record<string, boolean>;
  canvas: HTMLCanvasElement;
  /** Called for every frame. */
  paint(): void;
  /** It is read once. */
  input: MoveInput;
  /** Something lies over the maze and the controls. */
  covered?: boolean;
  giveUp: WayOut;
  /** The parts of the screen, named as in running.css. */
  top: JSX.Element;
  quest: JSX.Element;
  badges: JSX.Element;
  actions: JSX.Element;
  children: JSX.Element;
}

export function Playfield(props: PlayfieldProps) {
  steerByKeys(props.input);
  steerBySwipes(props.input);
  let frame = requestAnimationFrame(function paint() {
    frame = requestAnimationFrame(paint);
    props.paint();
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    showToast();
  });
  return (
    <main classList={{ [`screen running ${slotClass(me())} ${lobby()?.settings.mode}`]: true, ...props.classes }}>
      <Toast />
      <header class="row">
        {props.top}
        <MuteButton />
        <GiveUp words={props.giveUp.words} t={props.giveUp.t} />
      </header>
      {props.quest}
      <div class="maze" inert={props.covered}>
        {props.canvas}
      </div>
      <div class="badges small">{props.badges}</div>
      <div class="controls" inert={props.covered}>
        <div class="column actions">{props.actions}</div>
        <Pad input={props.input} />
      </div>
      {props.children}
    </main>
  );
}
