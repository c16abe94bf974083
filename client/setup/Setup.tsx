import { createSignal, Match, Show, Switch, type JSX } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { acrossReload, keptSignal } from "../ui/kept";
import { createLevel } from "../ui/levels";
import { Button, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import { watchBoard, type Board } from "./board";
import { JoinForm, PasswordForm, PinForm, ResetForm, ssidOf, type Draft } from "./forms";
import { Outcome } from "./Outcome";
import { Overview, type SetupTask } from "./Overview";
import { Name, Step } from "./parts";
import css from "./setup.css?inline";

/** A step below the overview. It is kept in the browser's history, so it holds no secret. */
interface Place {
  screen: "join" | "outcome" | SetupTask | `${SetupTask} done`;
  listed?: Nearby;
  /** The attempt that the board had when the form was opened. */
  earlier?: number;
  /** The network of a try that this page did not ask for. */
  underWay?: string;
}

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
  const [step, setStep] = createLevel<Place>("step");
  const place = () => step()?.screen ?? "overview";
  const go = (screen: Place["screen"]) => setStep({ ...step(), screen });
  const home = () => setStep();

  const [name, setName] = keptSignal("network name", "");
  const [secrets, setSecrets] = createSignal({ password: "", pin: "" });
  const draft = (): Draft => ({ listed: step()?.listed, name: name(), ...secrets() });

  // A page that is opened during a try, as when a phone has closed its captive-portal window, takes it up.
  const reloaded = acrossReload("setup", () => true);
  const { trial } = props.status;
  if (trial?.state === "trying" && !reloaded && !step()) setStep({ screen: "outcome", underWay: trial.ssid });

  function edit({ name, password, pin }: Draft) {
    setName(name);
    setSecrets({ password, pin });
  }

  const toForm = (listed?: Nearby) => setStep({ screen: "join", listed, earlier: props.status.trial?.id });

  function pick(listed?: Nearby) {
    edit({ name: "", password: "", pin: "" });
    toForm(listed);
  }

  return (
    <Switch>
      <Match when={place() === "overview"}>
        <Overview board={board} status={props.status} onPick={pick} onTask={go} />
      </Match>
      <Match when={place() === "join"}>
        <JoinForm
          board={board}
          draft={draft()}
          onEdit={(change) => edit({ ...draft(), ...change })}
          onBack={home}
          onDone={() => place() === "join" && go("outcome")}
        />
      </Match>
      <Match when={place() === "outcome"}>
        <Outcome
          board={board}
          status={props.status}
          ssid={step()?.underWay ?? ssidOf(draft())}
          earlier={step()?.earlier}
          onRetry={() => (step()?.underWay ? home() : toForm(step()?.listed))}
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
