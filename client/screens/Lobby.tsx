import { createSignal, For, Show, type JSX } from "solid-js";
import type { BotLevel, Settings } from "../../modules/protocol/commands";
import type { Lobby as Room } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { COMPASS, exitArt, KEYS, VISION } from "../art/things";
import { QrCode } from "../chunks";
import { pluginOf } from "../mode";
import { lobby, me, other, seatOf, send } from "../net/store";
import { BOT_NAMES, ERRORS, MAP_NAMES, MODE_NAMES, nameOf } from "../text";
import { ICONS } from "../ui/icons";
import { Button, Choice, Dialog, Icon, MuteButton, Sprite } from "../ui/parts";
import { Toast } from "../ui/toast";
import { scoreText } from "./Versus";
import { HistoryLink } from "./Welcome";

const optionsOf = <Name extends string>(names: Record<Name, string>) => Object.entries(names) as [Name, string][];

function Invite() {
  const [shown, setShown] = createSignal(false);
  return (
    <>
      <p class="small muted">Ждём соперника</p>
      <Button class="small" onClick={() => setShown(true)}>
        Позвать
      </Button>
      <Show when={shown()}>
        <Dialog title="Наведите камеру" onClose={() => setShown(false)}>
          <div class="column centre invite">
            <QrCode text={lobby()?.address ?? ""} />
            <p class="small muted">Друг должен быть в той же сети.</p>
          </div>
          <Button onClick={() => setShown(false)}>Закрыть</Button>
        </Dialog>
      </Show>
    </>
  );
}

function Seat(props: { slot: Slot }) {
  const seat = () => seatOf(props.slot);
  const state = () => {
    if (!seat()?.connected) return [ICONS.signal, "нет связи", "bad"];
    return seat()?.ready ? [ICONS.check, "на старте", "good"] : [ICONS.clock, "собирается", "muted"];
  };
  return (
    <div class={`panel column centre grow seat p${props.slot} ${seat() ? "taken" : ""}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} class={seat()?.ready ? "bob" : ""} />
      <Show when={seat()} fallback={<Invite />}>
        <p class="name own">{nameOf(seat())}</p>
        <p class={`small ${state()[2]}`}>
          <Icon of={state()[0] ?? ""} /> {props.slot === me() ? "вы: " : ""}
          {state()[1]}
        </p>
      </Show>
    </div>
  );
}

function Lesson() {
  const cards = [
    [KEYS[me()], "Ключ", "Свой ищите, чужой прячьте"],
    [exitArt(me()), "Выход", "Добегите с ключом первым"],
    [COMPASS, "Компас", "Покажет, где ваш выход"],
    [VISION, "Око", "10 ходов видно дальше"],
  ];
  return (
    <section class="panel lesson small" aria-label="Как играть">
      <For each={cards}>
        {([art = "", name, use]) => (
          <div class="row">
            <Sprite art={art} owner={me()} />
            <p class="muted">
              <span class="own">{name}</span> {use}
            </p>
          </div>
        )}
      </For>
    </section>
  );
}

function Setting<T>(props: {
  label: string;
  options: [T, string][];
  value: T;
  onPick: (value: T) => void;
}): JSX.Element {
  return (
    <>
      <span class="muted">{props.label}</span>
      <Choice
        label={props.label}
        options={props.options}
        value={props.value}
        disabled={me() !== 1}
        onPick={props.onPick}
      />
    </>
  );
}

function Rules(props: { settings: Settings }) {
  const configure = (change: Partial<Settings>) => send({ t: "configure", ...change });
  const rival = () => seatOf(other(me()));
  return (
    <section class="rules small" aria-label="Правила матча">
      <Show when={!rival() || rival()?.bot}>
        <Setting<BotLevel | null>
          label="Бот"
          options={[[null, "Нет"], ...optionsOf(BOT_NAMES)]}
          value={rival()?.bot ?? null}
          onPick={(level) => send({ t: "bot", level })}
        />
      </Show>
      <Setting
        label="Режим"
        options={optionsOf(MODE_NAMES)}
        value={props.settings.mode}
        onPick={(mode) => configure({ mode })}
      />
      <Setting
        label="Карта"
        options={optionsOf(MAP_NAMES)}
        value={props.settings.map}
        onPick={(map) => configure({ map })}
      />
      <Setting
        label="Чутьё"
        options={[
          [true, "Подскажет путь"],
          [false, "Молчит"],
        ]}
        value={props.settings.hints}
        onPick={(hints) => configure({ hints })}
      />
    </section>
  );
}

export function Lobby(props: { room: Room }) {
  const ready = () => !!seatOf(me())?.ready;
  const allReady = () => props.room.players.every((seat) => seat?.ready && seat.connected);
  const hasRival = () => seatOf(other(me()));
  return (
    <main class={`screen lobby p${me()}`}>
      <header class="row">
        <Button icon={ICONS.back} label="Освободить место" onClick={() => send({ t: "leave" })} />
        <p class="grow small muted">
          {hasRival() ? `Зрителей: ${props.room.observers}. Адрес:` : "Позовите друга:"}
          <span class="name address">{props.room.address.replace("http://", "")}</span>
        </p>
        <HistoryLink />
        <MuteButton />
      </header>
      <div class="row seats">
        <Seat slot={1} />
        <h1 class="score">{scoreText()}</h1>
        <Seat slot={2} />
      </div>
      <Show when={pluginOf(props.room.settings.mode)?.Card} keyed fallback={<Lesson />}>
        {(Card) => (
          <div class="card">
            <Card />
          </div>
        )}
      </Show>
      <Rules settings={props.room.settings} />
      <footer class="column">
        <Show when={props.room.failure}>
          <p class="small bad" role="alert">
            {ERRORS.generation_failed}
          </p>
        </Show>
        <div class="row">
          <Button
            class="small"
            icon={ready() ? ICONS.clock : ICONS.check}
            onClick={() => send({ t: "ready", ready: !ready() })}
          >
            {ready() ? "Погодите" : "Я на старте"}
          </Button>
          <Show when={me() === 1} fallback={<p class="grow row centre blink">Старт даёт первый игрок</p>}>
            <Button
              class="primary grow"
              disabled={!allReady()}
              onClick={() => send({ t: "start", mode: props.room.settings.mode })}
            >
              Старт
            </Button>
          </Show>
        </div>
      </footer>
      <Toast />
    </main>
  );
}
