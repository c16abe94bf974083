import { createSignal, Show } from "solid-js";
import { digitArt } from "../art/digits";
import { connect, connection, lobby, send } from "../net/store";
import { recall } from "../storage";
import { nameOf, TITLE } from "../text";
import { ICONS } from "../ui/icons";
import { Button, Icon, MuteButton, Sprite } from "../ui/parts";
import { Toast } from "../ui/toast";
import { suggestName } from "./names";
import { Parade } from "./Parade";

export function HistoryLink() {
  return (
    <a class="button" href="/history" aria-label="История матчей" title="История матчей">
      <Icon of={ICONS.cup} />
    </a>
  );
}

export function Welcome() {
  const seated = () => lobby()?.players.filter((seat) => seat !== null) ?? [];
  const isSeated = (name?: string) => seated().some((seat) => seat.name === name);
  const [typed, setName] = createSignal<string>();
  const suggested = suggestName();
  // A second tab on one computer is a second player, who needs a name of their own.
  const name = () => typed() ?? (isSeated(recall("name")) ? undefined : recall("name")) ?? suggested;
  const offline = () => connection() !== "online" || !lobby();
  const full = () => seated().length === 2;

  const join = (event: Event) => {
    event.preventDefault();
    send({ t: "join", role: "player", name: name() });
  };
  const company = () => {
    const [first, second] = seated().map(nameOf);
    if (second) return ["Места заняты: играют ", <bdi>{first}</bdi>, " и ", <bdi>{second}</bdi>];
    return first ? [<bdi>{first}</bdi>, " уже ждёт соперника"] : "Найдите ключ. Сбегите первым.";
  };

  return (
    <main class="screen column centre welcome">
      <nav class="row corner">
        <Show when={lobby()?.wifi}>
          <a class="button small" href="/setup">
            <Icon of={ICONS.signal} /> Настройка сети
          </a>
        </Show>
        <HistoryLink />
        <MuteButton />
      </nav>
      <h1 class="logo" aria-label={TITLE}>
        Лабиринт <Sprite art={digitArt(3)} owner={2} />
        <Sprite art={digitArt(2)} owner={2} />
      </h1>
      <Parade />
      <p class="muted">{company()}</p>
      <form class="column" onSubmit={join}>
        <div class="row">
          <input
            class="field"
            aria-label="Ваше имя"
            placeholder="Ваше имя"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            value={name()}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <Button icon={ICONS.dice} label="Другое имя" onClick={() => setName(suggestName(name()))} />
        </div>
        <button class="button primary" disabled={offline() || full()}>
          Играть
        </button>
        <div class="row">
          <Button
            class="grow"
            icon={ICONS.eye}
            disabled={offline()}
            onClick={() => send({ t: "join", role: "observer" })}
          >
            Смотреть
          </Button>
          <Show when={isSeated(recall("name"))}>
            <Button class="grow" icon={ICONS.again} onClick={() => connect(recall("seat"))}>
              На своё место
            </Button>
          </Show>
        </div>
      </form>
      <Toast />
    </main>
  );
}
