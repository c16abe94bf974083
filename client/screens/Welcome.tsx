import { createEffect, createMemo, Index, Show } from "solid-js";
import { digitArt } from "../art/digits";
import { framesOfHero } from "../art/heroes";
import { loadMode } from "../modes";
import { entrant, waitToEnter } from "../net/entry";
import { askToPlay, returnTo, seatsToReturnTo, wishedHero } from "../net/seat";
import { dismissal, lobby, onMessage, party, phase, select, send } from "../net/store";
import { canWatch, setWantsToWatch } from "../net/watching";
import { hasVacancy, peopleAhead, peopleSeated, seatIsFree } from "../state/vacancy";
import { readStored } from "../storage";
import { nameOf, text } from "../text/game";
import { ICONS } from "../ui/icons";
import { reloadSafeSignal } from "../ui/reload";
import { LanguageSwitch } from "../ui/language";
import { Parade } from "../ui/Parade";
import { Button, Icon, MuteButton, nameList, Sprite } from "../ui/parts";
import { showToast, Toast } from "../ui/toast";
import { Dismissed, feedback, FullRoom } from "./lazy";
import { suggestName } from "./names";

const freeSeat = select(seatIsFree);
const vacancy = select(hasVacancy);
const ahead = select(peopleAhead);

export function HistoryLink() {
  return (
    <a class="button" href="/history" aria-label={text().welcome.history} title={text().welcome.history}>
      <Icon of={ICONS.cup} />
    </a>
  );
}

export function Welcome() {
  const seated = () => lobby()?.players.filter((seat) => seat !== null) ?? [];
  const queue = () => party()?.queue ?? [];
  const holderOf = (name?: string) => [...seated(), ...queue()].find((it) => it.name === name);
  const [typed, setTyped] = reloadSafeSignal<string | undefined>("name", undefined);
  const setName = (next: string) => {
    setTyped(next);
    // Clear any refusal of the previous name.
    showToast();
  };
  const ownSeats = createMemo(seatsToReturnTo);
  const suggested = createMemo(() => suggestName());
  // A second tab on one computer is a second player, who needs a name of their own.
  const name = () => typed() ?? (holderOf(readStored("name")) ? undefined : readStored("name")) ?? suggested();

  // Fetch ahead what the next screen shows at once. The game reports a mode that has failed to load.
  framesOfHero(wishedHero() ?? 1);
  createEffect(() => {
    const room = lobby();
    if (room?.dropIn && room.phase !== "lobby") loadMode(room.settings.mode).catch(() => undefined);
  });

  /** What to do if the last button pressed finds no place. */
  let onFull: (() => void) | undefined;
  onMessage((message) => message.t === "error" && message.code === "slots_full" && onFull?.());
  const join = (event: Event) => {
    const asked = name();
    event.preventDefault();
    onFull = () => waitToEnter(asked);
    askToPlay(asked);
    feedback.fetch();
  };
  const watch = () => {
    onFull = () => setWantsToWatch(true);
    send({ t: "join", role: "observer" });
  };
  const stopWaiting = () => {
    onFull = undefined;
    setTyped(entrant());
    waitToEnter();
  };
  const roomInfo = () => {
    if (holderOf(name())?.connected === false) return text().welcome.ownName;
    const crowd = lobby()?.dropIn && peopleSeated(lobby());
    if (crowd) {
      const { crowd: words } = text().welcome;
      return [words.size(crowd), words[!vacancy() ? "full" : phase() === "running" ? "running" : "open"]];
    }
    const [first, ...others] = seated().map(nameOf);
    if (first && !freeSeat()) {
      const words = text().welcome;
      const match = words[phase() === "result" ? "played" : "playing"](<bdi>{first}</bdi>, nameList(others));
      return [match, vacancy() ? words.ahead(ahead()) : words.queueFull];
    }
    if (!first) return text().welcome.motto;
    return text().welcome[seated()[0]?.connected ? "waiting" : "absent"](<bdi>{first}</bdi>);
  };

  return (
    <main class="screen column centre welcome">
      <nav class="row corner">
        <a class="button small" href="/setup">
          {lobby()?.wifi ? text().welcome.boardSetup : text().welcome.setup}
        </a>
        <LanguageSwitch inviting />
        <HistoryLink />
        <MuteButton />
      </nav>
      <h1 class="logo" aria-label={text().title}>
        {text().welcome.logo} <Sprite art={digitArt(3)} hero={2} />
        <Sprite art={digitArt(2)} hero={2} />
      </h1>
      <Parade />
      <Show when={dismissal()}>{(cause) => <Dismissed cause={cause()} />}</Show>
      <p class="muted">{roomInfo()}</p>
      <Show when={!entrant()} fallback={<FullRoom name={entrant() ?? ""} onStop={stopWaiting} />}>
        {/* Until the server has answered, this may be somebody who has a place already. */}
        <form class="column" style={{ visibility: party() ? undefined : "hidden" }} onSubmit={join}>
          <div class="row">
            <input
              class="field"
              aria-label={text().welcome.name}
              placeholder={text().welcome.name}
              autocomplete="off"
              spellcheck={false}
              enterkeyhint="go"
              value={name()}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            <Button
              class="rapid"
              icon={ICONS.dice}
              label={text().welcome.otherName}
              onClick={() => setName(suggestName(name()))}
            />
          </div>
          <button class="button primary">{text().welcome.play}</button>
          <div class="row">
            <Show when={canWatch()}>
              <Button class="grow" icon={ICONS.eye} onClick={watch}>
                {text().welcome.watch}
              </Button>
            </Show>
            <Index each={ownSeats()}>
              {(seat) => (
                <Button class="grow" icon={ICONS.again} onClick={() => returnTo(seat())}>
                  {ownSeats().length > 1 ? <bdi class="name">{seat().name}</bdi> : text().welcome.ownSeat}
                </Button>
              )}
            </Index>
          </div>
        </form>
      </Show>
      <Toast />
    </main>
  );
}
