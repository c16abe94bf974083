// The screen of a trial that is played standing still: the volcano, a room or the vault.
import { createMemo, For, onCleanup, onMount, Show, type JSX } from "solid-js";
import type { PuzzleId } from "../../modules/expedition/wire";
import { me } from "../net/store";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { holdLevel } from "../ui/levels";
import { Icon } from "../ui/parts";
import { bonusText, clueText, errandText, hintText, isNoted } from "./advice";
import { BACKPACK, PAPER, QUESTION } from "./art/icons";
import { Clues } from "./Clues";
import { missCost } from "./costs";
import { Controls } from "./devices/Controls";
import { Flight, Instruments } from "./devices/Flight";
import { Tag } from "./gauges";
import { act, latest, offered, scene, setEntered, type Entry } from "./journal";
import { Key } from "./keys";
import { Sight } from "./pictures/Sight";
import type { StoryLine } from "./reduce";
import { ROOMS } from "./rooms";
import { aloft, solved, TRIALS } from "./scene";
import { wordsOf } from "./story";
import { text } from "./text";

interface FrameProps {
  kind: string;
  title: string;
  task: string;
  /** What to read when there is no news. */
  opening: StoryLine;
  /** Laid over the picture. */
  instruments?: JSX.Element;
  /** The header's button for looking about. */
  look: JSX.Element;
  children: JSX.Element;
}

function Frame(props: FrameProps) {
  let frame: HTMLElement | undefined;
  onMount(() => frame?.focus());
  blockPresses();
  onCleanup(blockPresses);
  const story = (): Entry[] => {
    const news = latest().filter(({ line }) => !isNoted(line));
    return news.length > 0 ? news : [{ ...props.opening, ...wordsOf(props.opening.line, props.opening.value) }];
  };
  return (
    <section class={`trial ${props.kind}`} aria-label={props.title} tabindex="-1" ref={(it) => (frame = it)}>
      <header>
        <div class="grow">
          <h1 class="own">{props.title}</h1>
          <p class="small task">
            <Show when={scene().stages}>
              {(stages) => (
                <span class="muted">
                  {scene().stage}/{stages()}{" "}
                </span>
              )}
            </Show>
            {props.task}
          </p>
        </div>
        <Key label={text().actions.hint} shortcut="H" off={!offered("hint")} onPress={() => act("hint")}>
          <Icon of={QUESTION} />
        </Key>
        {props.look}
        <Key class="small" shortcut="Escape" off={aloft(scene())} onPress={() => setEntered(false)}>
          {text().panel.leave}
        </Key>
      </header>
      <div class="sight small">
        <Sight slot={me()} scene={scene()} />
        {props.instruments}
        <Show when={scene().busy}>{(busy) => <Tag class="busy-tag">{text().busy[busy()]}</Tag>}</Show>
      </div>
      <div class="panel small story" role="status" tabindex="0">
        <Note icon={QUESTION} class="hint" text={hintText(scene())} />
        <p>
          <For each={story()}>{({ fact, tone }) => <span class={`told ${tone ?? ""}`}>{fact} </span>}</For>
          <span class="muted">{story().at(-1)?.joke}</span>
        </p>
        <Note icon={PAPER} class="good" text={clueText(scene())} />
        <Note icon={BACKPACK} class="good" text={bonusText(scene())} />
        <Note icon={ICONS.clock} class="muted" text={missCost(scene())} />
        <Note icon={ICONS.arrow} class="errand-note" text={errandText(scene())} />
      </div>
      <div class="device small">{props.children}</div>
    </section>
  );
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
  const missing = () => (scene().at === "vault" ? TRIALS.length - scene().fragments.length : 0);
  const task = () => (solved(scene()) ? text().panel.solved : text().rooms[props.id].task);
  const opening = (): StoryLine => ({ line: solved(scene()) ? "puzzle.done_already" : `${props.id}.goal` });
  return (
    <Frame
      kind={props.id}
      title={text().rooms[props.id].title}
      task={missing() ? text().panel.locked : task()}
      opening={missing() ? { line: "vault.locked", value: missing() } : opening()}
      look={
        <Key label={text().actions.look} onPress={() => act("look")}>
          <Icon of={ICONS.eye} />
        </Key>
      }
    >
      <Controls room={room} />
    </Frame>
  );
}

function Volcano() {
  const won = () => scene().fragments.includes("volcano");
  const task = () => (!won() ? "up" : aloft(scene()) ? "down" : "done");
  return (
    <Frame
      kind="volcano"
      title={text().panel.volcano}
      task={text().flight.tasks[task()]}
      opening={{
        line: won() || aloft(scene()) ? `look.${scene().standing ?? scene().balloon ?? "bottom"}` : "volcano.arrive",
      }}
      look={<Clues />}
      instruments={<Instruments scene={scene()} />}
    >
      <Flight />
    </Frame>
  );
}

/** One level of the browser's history, however many puzzles follow each other in it. */
export function Panel() {
  const puzzle = createMemo(() => scene().puzzle);
  holdLevel("trial", () => aloft(scene()) || setEntered(false));
  return (
    <Show when={puzzle()} keyed fallback={<Volcano />}>
      {(id) => <Puzzle id={id} />}
    </Show>
  );
}
