import { createSignal, Match, Show, Switch, type JSX } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { Button, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import { watchBoard, type Board } from "./board";
import { JoinForm, PasswordForm, PinForm, ResetForm, ssidOf, type Draft } from "./forms";
import { Outcome } from "./Outcome";
import { Overview, type SetupTask } from "./Overview";
import { Name, Step } from "./parts";
import css from "./setup.css?inline";

type SetupScreen = "overview" | "join" | "outcome" | SetupTask | `${SetupTask} done`;

export default function Setup() {
  const board = watchBoard();
  return (
    <main class="screen column setup">
      <style>{css}</style>
      <Show
        when={board.status()}
        fallback={
          <Notice title={text().page.title}>
            {board.status() === null
              ? text().page.noRadio
              : board.reachable()
                ? text().page.asking
                : text().refusals.lost}
          </Notice>
        }
      >
        {(status) => <Steps board={board} status={status()} />}
      </Show>
    </main>
  );
}

function Steps(props: { board: Board; status: SetupStatus }) {
  const { board } = props;
  // A page that is opened during a try, as when a phone has closed its captive-portal window, takes it up.
  const underWay = props.status.trial?.state === "trying" ? props.status.trial.ssid : undefined;
  const [place, go] = createSignal<SetupScreen>(underWay ? "outcome" : "overview");
  const [draft, setDraft] = createSignal<Draft>();
  let earlier: number | undefined;
  const home = () => go("overview");

  function tried() {
    const typed = draft();
    return typed ? ssidOf(typed) : (underWay ?? "");
  }

  function toForm() {
    earlier = props.status.trial?.id;
    go("join");
  }

  function pick(listed?: Nearby) {
    setDraft({ listed, name: "", password: "", pin: "" });
    toForm();
  }

  return (
    <Switch>
      <Match when={place() === "overview"}>
        <Overview board={board} status={props.status} onPick={pick} onTask={go} />
      </Match>
      <Match when={place() === "join" && draft()}>
        {(draft) => (
          <JoinForm
            board={board}
            draft={draft()}
            onEdit={(edit) => setDraft({ ...draft(), ...edit })}
            onBack={home}
            onDone={() => go("outcome")}
          />
        )}
      </Match>
      <Match when={place() === "outcome"}>
        <Outcome
          board={board}
          status={props.status}
          ssid={tried()}
          earlier={earlier}
          onRetry={draft() ? toForm : home}
          onBack={home}
        />
      </Match>
      <Match when={place() === "password"}>
        <PasswordForm board={board} onBack={home} onDone={() => go("password done")} />
      </Match>
      <Match when={place() === "pin"}>
        <PinForm board={board} onBack={home} onDone={() => go("pin done")} />
      </Match>
      <Match when={place() === "reset"}>
        <ResetForm board={board} onBack={home} onDone={() => go("reset done")} />
      </Match>
      <Match when={place() === "password done"}>
        <Notice title={text().page.saved} onBack={home}>
          {text().password.saved(<Name of={props.status.accessPoint.ssid} />)}
        </Notice>
      </Match>
      <Match when={place() === "pin done"}>
        <Notice title={text().page.saved} onBack={home}>
          {text().pin.saved}
        </Notice>
      </Match>
      <Match when={place() === "reset done"}>
        <Notice title={text().reset.doneTitle} onBack={home}>
          {text().reset.done(<Name of={props.status.accessPoint.ssid} />)}
        </Notice>
      </Match>
    </Switch>
  );
}

function Notice(props: { title: string; onBack?: () => void; children: JSX.Element }) {
  return (
    <Step title={props.title} onBack={props.onBack}>
      <div class="column panel sheet report" role="status">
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
