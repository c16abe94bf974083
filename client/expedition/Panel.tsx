// The screen of a trial that is played standing still: the volcano, a room or the vault.
import { createMemo, For, onMount, Show, type JSX } from "solid-js";
import type { Line, PuzzleId } from "../../modules/expedition/wire";
import { me } from "../net/store";
import { ICONS } from "../ui/icons";
import { Icon } from "../ui/parts";
import { flightAdvice } from "./advice";
import { LIGHT_BULB, PAPER } from "./art/icons";
import { Controls } from "./devices/Controls";
import { Flight, Instruments } from "./devices/Flight";
import { Tag } from "./gauges";
import { act, answers, latest, panelOpen, scene, setEntered, type Entry } from "./journal";
import { Key } from "./keys";
import { Sight } from "./pictures/Sight";
import { ROOMS } from "./rooms";
import { aloft, solved } from "./scene";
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
  notes?: JSX.Element;
  children: JSX.Element;
}

function Frame(props: FrameProps) {
  let frame: HTMLElement | undefined;
  onMount(() => frame?.focus());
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
      <div class="panel small story" role="status">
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
  const { hint } = scene();
  if (!hint) return undefined;
  const answer = hint > 2 ? answers()[`${puzzle}.hint3`] : undefined;
  return (answer ? wordsOf(answer.line, answer.value) : wordsOf(`${puzzle}.hint${hint > 1 ? 2 : 1}`)).fact;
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
