import { createMemo, createSignal, Match, Show, Switch } from "solid-js";
import type { OwnerState } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { acrossReload, reloadSafeSignal } from "../ui/reload";
import { addStyles } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { watchBoard, type Board } from "./board";
import type { FormProps } from "./Change";
import { Claim } from "./Claim";
import { doneTitle, doneWords, type Screen } from "./done";
import { CountryForm, ForgetForm, NameForm, PasswordForm, PinForm, ResetForm } from "./forms";
import { Home, type Tab } from "./Home";
import { JoinForm, ssidOf, type Draft, type Listed } from "./JoinForm";
import { EraseMatch } from "./Matches";
import { Outcome } from "./Outcome";
import { DefaultsForm, EraseEverythingForm, EraseHistoryForm, FreeForm, type Chosen } from "./owner-forms";
import { Notice } from "./parts";
import { createReceipt } from "./receipt";
import css from "./setup.css?inline";
import { UnlockStep } from "./Unlock";

addStyles(css);

/** A step below the tabs. It is kept in the browser's history, so it holds no secret. */
interface Place {
  screen: Screen;
  /** The form has been sent. */
  done?: boolean;
  listed?: Listed;
  /** The attempt that the board had when the form was opened, and the network that it had saved. */
  earlier?: number;
  saved?: string | null;
  /** The network of an attempt that this page did not ask for. */
  underWay?: string;
  who?: Chosen;
}

export default function Setup() {
  const board = watchBoard();
  return (
    <main class="screen column setup">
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
  const [tab, setTab] = reloadSafeSignal<Tab>("tab", board.wifi() ? "network" : "status");
  const [step, setStep] = createLevel<Place>("step");
  const at = (screen: Screen) => step()?.screen === screen;
  const home = () => setStep();
  // The outcome of an attempt is read from the board, and so stays true.
  const expectReceipt = createReceipt(
    "done",
    createMemo(() => !!step()?.done && !at("join")),
    home,
  );
  /** A reply may come after its form was left. */
  const form = (screen: Screen): FormProps => ({
    board,
    onBack: home,
    onDone() {
      if (!at(screen)) return;
      expectReceipt();
      setStep({ ...step(), screen, done: true });
    },
  });

  // Setting a PIN by power cycle opens over the form that needed the PIN, which continues afterwards.
  const [claim, setClaim] = createLevel<"form" | "sent">("claim");
  const expectClaim = createReceipt(
    "claim",
    createMemo(() => claim() === "sent"),
    () => setClaim(),
  );
  const toClaim = () => setClaim("form");
  function closeClaim(andStep: boolean) {
    setClaim();
    if (andStep) home();
  }
  const leaveClaim = () => closeClaim(props.state.needs === "plug");
  function claimSent() {
    expectClaim();
    setClaim("sent");
  }
  const isBarred = (by: OwnerState["needs"]) => props.state.needs === by && !!step() && !step()?.done;

  const [name, setName] = reloadSafeSignal("network name", "");
  const [secrets, setSecrets] = createSignal({ password: "", pin: "" });
  const draft = (): Draft => ({ listed: step()?.listed, name: name(), ...secrets() });

  // A page opened during an attempt shows that attempt. This happens when a phone closes its captive-portal window.
  const reloaded = acrossReload("setup", () => true);
  const { trial: attempt, ssid: saved } = board.wifi() ?? {};
  if (attempt?.state === "trying" && !reloaded && !step()) {
    setStep({ screen: "join", done: true, underWay: attempt.ssid, saved });
  }

  function edit({ name, password, pin }: Draft) {
    setName(name);
    setSecrets({ password, pin });
  }

  const toForm = (listed?: Listed) =>
    setStep({ screen: "join", listed, earlier: board.wifi()?.trial?.id, saved: board.wifi()?.ssid });
  const tried = () => step()?.underWay ?? ssidOf(draft());

  function retry() {
    const { underWay, listed } = step() ?? {};
    // The router's security may have changed since the scan, so the form no longer insists on what that found.
    const changed = board.wifi()?.trial?.failure === "security";
    if (underWay) home();
    else toForm(listed && changed ? { ssid: listed.ssid } : listed);
  }

  function pick(listed?: Listed) {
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
          onForgotten={toClaim}
        />
      }
    >
      <Match when={claim() === "sent" && board.wifi()}>
        {(status) => (
          <Claim
            board={board}
            status={status()}
            onRetry={toClaim}
            onBack={leaveClaim}
            onDone={() => closeClaim(at("pin"))}
          />
        )}
      </Match>
      <Match when={claim() || isBarred("plug")}>
        <PinForm board={board} byPlug onBack={leaveClaim} onDone={claimSent} />
      </Match>
      <Match when={isBarred("pin") || (at("join") && props.state.needs === "pin")}>
        <UnlockStep board={board} onForgotten={toClaim} onBack={home} />
      </Match>
      <Match when={at("join") && step()?.done && board.wifi()}>
        {(status) => (
          <Outcome
            board={board}
            status={status()}
            ssid={tried()}
            earlier={step()?.earlier}
            wasSaved={step()?.saved === tried()}
            spacedPassword={secrets().password !== secrets().password.trim()}
            onRetry={retry}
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
      <Match when={at("forget") && board.wifi()}>
        {(status) => <ForgetForm {...form("forget")} status={status()} />}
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
