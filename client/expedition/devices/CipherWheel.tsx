import { For } from "solid-js";
import { play, TUNES } from "../../sound";
import { Arrow } from "../../ui/parts";
import { deviceSignal, scene } from "../journal";
import { Key } from "../keys";
import { spelled, text } from "../text";
import type { DeviceProps } from "./device";

/** The letters on the wire. */
const COUNT = 32;
const NOTCH = 360 / COUNT;

const wrap = (letter: number) => ((letter % COUNT) + COUNT) % COUNT;

function Ring(props: { radius: number; marked: number[] }) {
  return (
    <For each={text().alphabet}>
      {(letter, index) => (
        <text
          y={-props.radius}
          transform={`rotate(${index() * NOTCH})`}
          classList={{ marked: props.marked.includes(index()) }}
        >
          {letter}
        </text>
      )}
    </For>
  );
}

/** The scroll's letters are on the outer ring. The inner ring turns, and shows what each one stands for. */
export function CipherWheel(props: DeviceProps) {
  // Not wrapped, so that the ring never spins the long way round.
  const [notches, setNotches] = deviceSignal("notches", 0);
  const shift = () => wrap(notches());
  const cipher = () => text().scroll(scene().letters ?? []);
  // A wheel with no window marks only the first letter, and leaves the reading to the player.
  const { windowless } = props.room;
  const marked = () => cipher().slice(0, windowless ? 1 : undefined);
  const plain = () => marked().map((letter) => wrap(letter - shift()));

  let grip = 0;
  const notchAt = ({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: Element }) => {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    return (Math.atan2(clientY - y - height / 2, clientX - x - width / 2) / (2 * Math.PI)) * COUNT;
  };
  const drag = (notch: number) => {
    const turn = wrap(Math.round(notch - grip) - notches() + COUNT / 2) - COUNT / 2;
    if (!turn) return;
    setNotches(notches() + turn);
    play(TUNES.click);
  };
  return (
    <div class="cipher">
      <svg
        class="wheel"
        viewBox="-100 -100 200 200"
        role="img"
        aria-label={text().cipher.wheel(spelled(cipher()), shift())}
        // Or the browser takes a quick turn for a fling, and swallows the next tap as the one that stops it.
        on:touchstart={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          if (event.button) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          grip = notchAt(event) - notches();
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && drag(notchAt(event))}
      >
        <circle r="99" class="outer" />
        <Ring radius={84} marked={marked()} />
        <g class="inner" style={{ transform: `rotate(${notches() * NOTCH}deg)` }}>
          <circle r="78" />
          <Ring radius={64} marked={plain()} />
        </g>
        <circle r="58" />
        <text y="-22" class="word muted">
          {spelled(cipher())}
        </text>
        <text y="6" class="word plain">
          {windowless ? "?".repeat(cipher().length) : spelled(plain())}
        </text>
        <text y="32" class="muted">
          {text().cipher.shift(shift())}
        </text>
      </svg>
      <output class="unseen" aria-label={text().cipher.reading}>
        {spelled(plain())}
      </output>
      <Key class="rapid" label={text().cipher.back} shortcut="ArrowLeft" onPress={() => setNotches(notches() - 1)}>
        <Arrow to="w" />
      </Key>
      <Key class="urged" shortcut="Enter" off={props.off} onPress={() => props.work(shift())}>
        {text().actions.decode}
      </Key>
      <Key class="rapid" label={text().cipher.forward} shortcut="ArrowRight" onPress={() => setNotches(notches() + 1)}>
        <Arrow to="e" />
      </Key>
    </div>
  );
}
