import { createMemo, Index, Show } from "solid-js";
import { QUEUE_PLACES } from "../../modules/shared/protocol";
import { digitArt } from "../art/digits";
import { returnTo, seatsToReturnTo } from "../net/seat";
import { connection, dismissal, lobby, party, send } from "../net/store";
import { readStored } from "../storage";
import { nameOf, text } from "../text/game";
import { ICONS } from "../ui/icons";
import { reloadSafeSignal } from "../ui/reload";
import { LanguageSwitch } from "../ui/language";
import { Parade } from "../ui/Parade";
import { Button, Icon, MuteButton, nameList, Sprite } from "../ui/parts";
import { showToast, Toast } from "../ui/toast";
import { suggestName } from "./names";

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
  const isTaken = (name?: string) => [...seated(), ...queue()].some((it) => it.name === name);
  const [typed, setTyped] = reloadSafeSignal<string | undefined>("name", undefined);
  const setName = (next: string) => {
    setTyped(next);
    // Clear any refusal of the previous name.
    showToast();
  };
  const ownSeats = createMemo(seatsToReturnTo);
  const suggested = createMemo(() => suggestName());
  // A second tab on one computer is a second player, who needs a name of their own.
  const name = () => typed() ?? (isTaken(readStored("name")) ? undefined : readStored("name")) ?? suggested();
  const offline = () => connection() !== "online" || !lobby();
  // In the lobby, a bot gives its seat to a newcomer.
  const mustWait = () =>
    seated().filter((seat) => !seat.bot || lobby()?.phase !== "lobby").length === lobby()?.players.length;
  const full = () => mustWait() && queue().length >= QUEUE_PLACES;

  const join = (event: Event) => {
    event.preventDefault();
    send({ t: "join", role: "queue", name: name() });
  };
  const roomInfo = () => {
    const [first, ...others] = seated().map(nameOf);
    if (mustWait()) {
      const { playing, queueFull, ahead } = text().welcome;
      return [playing(<bdi>{first}</bdi>, nameList(others)), full() ? queueFull : ahead(queue().length)];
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
        {text().welcome.logo} <Sprite art={digitArt(3)} owner={2} />
        <Sprite art={digitArt(2)} owner={2} />
      </h1>
      <Parade />
      <Show when={dismissal()}>
        {(cause) => (
          <p class="small bad" role="alert">
            {text().connection.seatFreed}. {text().connection.dismissal[cause()]}
          </p>
        )}
      </Show>
      <p class="muted">{roomInfo()}</p>
      <form class="column" onSubmit={join}>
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
        <button class="button primary" disabled={offline() || full()}>
          {text().welcome.play}
        </button>
        <div class="row">
          <Button
            class="grow"
            icon={ICONS.eye}
            disabled={offline()}
            onClick={() => send({ t: "join", role: "observer" })}
          >
            {text().welcome.watch}
          </Button>
          <Index each={ownSeats()}>
            {(seat) => (
              <Button class="grow" icon={ICONS.again} onClick={() => returnTo(seat())}>
                {ownSeats().length > 1 ? <bdi class="name">{seat().name}</bdi> : text().welcome.ownSeat}
              </Button>
            )}
          </Index>
        </div>
      </form>
      <Toast />
    </main>
  );
}
