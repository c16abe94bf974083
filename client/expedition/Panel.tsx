// The screen of a trial that is played standing still: the volcano, a room or the vault.
import { createMemo, For, onCleanup, onMount, Show, type JSX } from "solid-js";
import type { Line, PuzzleId } from "../../modules/expedition/wire";
import { me } from "../net/store";
import { settle } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { createLevel, holdLevel } from "../ui/levels";
import { Icon } from "../ui/parts";
import { flightAdvice } from "./advice";
import { LIGHT_BULB, PAPER } from "./art/icons";
import { Controls } from "./devices/Controls";
import { Flight, Instruments } from "./devices/Flight";
import { Tag } from "./gauges";
import { act, latest, panelOpen, scene, setEntered, type Entry } from "./journal";
import { Key } from "./keys";
import { Sight } from "./pictures/Sight";
import { ROOMS } from "./rooms";
import { aloft, solved } from "./scene";
import { Sheet } from "./Sheet";
import { wordsOf } from "./story";
import { text } from "./text";

interface FrameProps {
  kind: string;
  title: string;
  task: string;
  /** What to read after a reload, when nothing has been said yet. */
  opening: Line;
  /** Laid over the picture. */
  instruments?: JSX.Element;
  /** More buttons in the header. */
  tools?: JSX.Element;
  notes?: JSX.Element;
  children: JSX.Element;
}

function Frame(props: FrameProps) {
  let frame: HTMLElement | undefined;
  onMount(() => frame?.focus());
  holdLevel("trial", () => aloft(scene()) || setEntered(false));
  settle();
  onCleanup(settle);
  const story = (): Entry[] => {
    // A hint has a place of its own among the notes.
    const news = latest().filter(({ line }) => !line.includes(".hint"));
    return news.length > 0 ? news : [{ line: props.opening, ...wordsOf(props.opening) }];
  };
  return (
    <section class={`trial ${props.kind}`} aria-label={props.title} tabindex="-1" ref={(it) => (frame = it)}>
      <header>
        <div class="grow">
          <h1 class="own">{props.title}</h1>
          <p class="small task">{props.task}</p>
        </div>
        {props.tools}
        <Key label={text().actions.look} onPress={() => act("look")}>
          <Icon of={ICONS.eye} />
        </Key>
        <Key class="small" shortcut="Escape" off={aloft(scene())} onPress={() => setEntered(false)}>
          {text().panel.leave}
        </Key>
      </header>
      <div class="sight small">
        <Sight slot={me()} scene={scene()} />
        {props.instruments}
        <Show when={scene().busy}>{(busy) => <Tag class="toil">{text().busy[busy()]}</Tag>}</Show>
      </div>
      <div class="panel small story" role="status" tabindex="0">
        <p>
          <For each={story()}>{({ fact, tone }) => <span class={`told ${tone ?? ""}`}>{fact} </span>}</For>
          <span class="muted">{story().at(-1)?.joke}</span>
        </p>
        {props.notes}
      </div>
      <div class="device small">{props.children}</div>
    </section>
  );
}

function clueText(puzzle: PuzzleId): string | undefined {
  const { clue } = scene();
  const line = `${puzzle}.clue`;
  return clue && line in text().lines ? wordsOf(line as Line, clue).fact : undefined;
}

function hintText(puzzle: PuzzleId): string | undefined {
  const { hint, answer } = scene();
  if (!hint) return undefined;
  return wordsOf(`${puzzle}.hint${hint as 1 | 2 | 3}`, answer).fact;
}

function Note(props: { icon: string; class: string; text?: string }) {
  return (
    <Show when={props.text}>
      <p class={props.class}>
        <Icon of={props.icon} /> {props.text}
      </p>
    </Show>
  );
}

function Puzzle(props: { id: PuzzleId }) {
  const room = ROOMS[props.id];
  return (
    <Frame
      kind={props.id}
      title={text().rooms[props.id].title}
      task={solved(scene()) ? text().panel.solved : text().rooms[props.id].task}
      opening={solved(scene()) ? "puzzle.done_already" : `${props.id}.goal`}
      notes={
        <>
          <Note icon={PAPER} class="good" text={clueText(props.id)} />
          <Note icon={LIGHT_BULB} class="hint" text={hintText(props.id)} />
        </>
      }
    >
      <Controls room={room} />
    </Frame>
  );
}

/** The volcano tells its rules on arrival, and the first turn replaces them. */
function FlightRules() {
  const [shown, setShown] = createLevel("rules");
  return (
    <>
      <Key label={text().panel.rules} onPress={() => setShown(true)}>
        ?
      </Key>
      <Show when={shown()}>
        <Sheet title={text().panel.rules} onClose={() => setShown(false)}>
          <p class="small">{wordsOf("volcano.arrive").fact}</p>
        </Sheet>
      </Show>
    </>
  );
}

export function Panel() {
  const puzzle = createMemo(() => scene().puzzle);
  return (
    <Show when={panelOpen()}>
      <Show
        when={puzzle()}
        keyed
        fallback={
          <Frame
            kind="volcano"
            title={text().panel.volcano}
            task={flightAdvice(scene())}
            opening="volcano.arrive"
            tools={<FlightRules />}
            instruments={<Instruments scene={scene()} />}
          >
            <Flight />
          </Frame>
        }
      >
        {(id) => <Puzzle id={id} />}
      </Show>
    </Show>
  );
}
