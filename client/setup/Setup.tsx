import { createSignal, Match, Show, Switch, type JSX } from "solid-js";
import type { Attendee } from "../../modules/protocol/roster";
import type { Nearby, OwnerState, SetupStatus } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { acrossReload, keptSignal } from "../ui/kept";
import { createLevel } from "../ui/levels";
import { Button, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import { watchBoard, type Board } from "./board";
import type { FormProps } from "./Change";
import { channelsSaid, CountryForm, JoinForm, NameForm, PasswordForm, PinForm, ResetForm } from "./forms";
import { ssidOf, wayBackIn, type Draft } from "./forms";
import { Home, type Tab } from "./Home";
import { EraseMatch } from "./Matches";
import { Outcome } from "./Outcome";
import { DefaultsForm, EraseEverythingForm, EraseHistoryForm, FreeForm } from "./owner-forms";
import { Name, Step } from "./parts";
import type { Task } from "./Settings";
import css from "./setup.css?inline";

/** A step below the tabs. It is kept in the browser's history, so it holds no secret. */
interface Place {
  screen: "join" | "free" | Task;
  /** The form has been sent. */
  done?: boolean;
  listed?: Nearby;
  /** The attempt that the board had when the form was opened, and the network that it had saved. */
  earlier?: number;
  saved?: string | null;
  /** The network of a try that this page did not ask for. */
  underWay?: string;
  who?: Attendee;
}

export default function Setup() {
  const board = watchBoard();
  return (
    <main class="screen column setup">
      <style>{css}</style>
      <Show
        when={board.state()}
        fallback={
          <Notice title={text().titles.settings}>
            {board.reachable() ? text().page.asking : text().refusals.lost}
          </Notice>
        }
      >
        {(state) => <Steps board={board} state={state()} />}
      </Show>
    </main>
  );
}

function Steps(props: { board: Board; state: OwnerState }) {
  const { board } = props;
  const [tab, setTab] = keptSignal<Tab>("tab", board.wifi() ? "network" : "status");
  const [step, setStep] = createLevel<Place>("step");
  const at = (screen: Place["screen"]) => step()?.screen === screen;
  const home = () => setStep();
  /** A reply may come after its form was left. */
  const form = (screen: Place["screen"]): FormProps => ({
    board,
    onBack: home,
    onDone: () => at(screen) && setStep({ ...step(), screen, done: true }),
  });

  const [name, setName] = keptSignal("network name", "");
  const [secrets, setSecrets] = createSignal({ password: "", pin: "" });
  const draft = (): Draft => ({ listed: step()?.listed, name: name(), ...secrets() });

  // A page that is opened during a try, as when a phone has closed its captive-portal window, takes it up.
  const reloaded = acrossReload("setup", () => true);
  const { trial, ssid: saved } = board.wifi() ?? {};
  if (trial?.state === "trying" && !reloaded && !step()) {
    setStep({ screen: "join", done: true, underWay: trial.ssid, saved });
  }

  function edit({ name, password, pin }: Draft) {
    setName(name);
    setSecrets({ password, pin });
  }

  const toForm = (listed?: Nearby) =>
    setStep({ screen: "join", listed, earlier: board.wifi()?.trial?.id, saved: board.wifi()?.ssid });
  const tried = () => step()?.underWay ?? ssidOf(draft());

  function pick(listed?: Nearby) {
    edit({ name: "", password: "", pin: "" });
    toForm(listed);
  }

  return (
    <Switch
      fallback={
        <Home
          board={board}
          state={props.state}
          tab={tab()}
          onTab={setTab}
          onPick={pick}
          onTask={(screen) => setStep({ screen })}
          onFree={(who) => setStep({ screen: "free", who })}
        />
      }
    >
      <Match when={at("join") && step()?.done && board.wifi()}>
        {(status) => (
          <Outcome
            board={board}
            status={status()}
            ssid={tried()}
            earlier={step()?.earlier}
            wasSaved={step()?.saved === tried()}
            onRetry={() => (step()?.underWay ? home() : toForm(step()?.listed))}
            onBack={home}
          />
        )}
      </Match>
      <Match when={step()?.done}>
        <Notice title={doneTitle(step()?.screen)} onBack={home}>
          {doneWords(step()?.screen, board.wifi())}
        </Notice>
      </Match>
      <Match when={at("join")}>
        <JoinForm {...form("join")} draft={draft()} onEdit={(change) => edit({ ...draft(), ...change })} />
      </Match>
      <Match when={at("name") && board.wifi()}>{(status) => <NameForm {...form("name")} status={status()} />}</Match>
      <Match when={at("country") && board.wifi()}>
        {(status) => <CountryForm {...form("country")} status={status()} />}
      </Match>
      <Match when={at("password") && board.wifi()}>
        {(status) => <PasswordForm {...form("password")} status={status()} />}
      </Match>
      <Match when={at("pin")}>
        <PinForm {...form("pin")} />
      </Match>
      <Match when={at("reset")}>
        <ResetForm {...form("reset")} />
      </Match>
      <Match when={at("defaults")}>
        <DefaultsForm {...form("defaults")} state={props.state} />
      </Match>
      <Match when={at("free") && step()?.who}>{(who) => <FreeForm {...form("free")} who={who()} />}</Match>
      <Match when={at("match")}>
        <EraseMatch {...form("match")} />
      </Match>
      <Match when={at("history")}>
        <EraseHistoryForm {...form("history")} />
      </Match>
      <Match when={at("everything")}>
        <EraseEverythingForm {...form("everything")} />
      </Match>
    </Switch>
  );
}

function doneTitle(screen: Place["screen"] | undefined): string {
  if (screen === "history" || screen === "everything") return text().erase.doneTitle;
  return screen === "reset" ? text().reset.doneTitle : screen === "free" ? text().free.doneTitle : text().page.saved;
}

function doneWords(screen: Place["screen"] | undefined, wifi: SetupStatus | undefined): JSX.Element {
  const { name, password, pin, defaults, free, erase, reset } = text();
  const network = () => <Name of={wifi?.accessPoint.ssid ?? ""} />;
  switch (screen) {
    case "name":
      return name.saved(network(), <Name of={`${wifi?.name}.local`} />);
    case "country":
      return channelsSaid(wifi?.country ?? "");
    case "password":
      return [password.saved(network()), " ", isShown(wifi) ? password.nowShown : password.nowHidden];
    case "pin":
      return pin.saved;
    case "defaults":
      return defaults.saved;
    case "free":
      return free.done;
    case "history":
      return erase.historyErased;
    default:
      return [screen === "reset" ? reset.done : erase.everythingErased, " ", wifi && wayBackIn(wifi)];
  }
}

const isShown = (wifi: SetupStatus | undefined) => wifi?.accessPoint.passwordShown || wifi?.accessPoint.defaultPassword;

function Notice(props: { title: string; onBack?: () => void; children: JSX.Element }) {
  return (
    <Step title={props.title} onBack={props.onBack}>
      <div class="column panel sheet report" role="status" tabindex="0">
        <Sprite art={BOARD} class="bob" />
        <p>{props.children}</p>
      </div>
      <Show when={props.onBack}>
        <Button class="primary" onClick={() => props.onBack?.()}>
          {text().page.ok}
        </Button>
      </Show>
    </Step>
  );
}
