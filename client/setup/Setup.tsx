import { createSignal, Match, Show, Switch, type JSX } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { Button, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import { watchBoard, type Board } from "./board";
import { JoinForm, PasswordForm, PinForm, ResetForm, ssidOf, type Draft } from "./forms";
import { Outcome } from "./Outcome";
import { Overview, type Chore } from "./Overview";
import { Name, Step } from "./parts";
import css from "./setup.css?inline";
import { REFUSALS } from "./words";

type Place = "overview" | "join" | "outcome" | Chore | `${Chore} done`;

export default function Setup() {
  const board = watchBoard();
  return (
    <main class="screen column setup">
      <style>{css}</style>
      <Show
        when={board.status()}
        fallback={
          <Notice title="Настройка сети">
            {board.status() === null
              ? "Игра запущена на компьютере, и сеть у неё та же, что у него. Настраивать нечего."
              : board.reachable()
                ? "Спрашиваем плату..."
                : REFUSALS.lost}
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
  const [place, go] = createSignal<Place>(underWay ? "outcome" : "overview");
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
        <Overview board={board} status={props.status} onPick={pick} onChore={go} />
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
        <Notice title="Сохранено" onBack={home}>
          Теперь в сеть <Name of={props.status.accessPoint.ssid} /> входят с новым паролем. Если телефон не спросит его
          сам, забудьте эту сеть в настройках и войдите заново.
        </Notice>
      </Match>
      <Match when={place() === "pin done"}>
        <Notice title="Сохранено" onBack={home}>
          Новый ПИН-код действует. Гусю не говорите.
        </Notice>
      </Match>
      <Match when={place() === "reset done"}>
        <Notice title="Сброшено" onBack={home}>
          Плата как новая. Войдите в её сеть <Name of={props.status.accessPoint.ssid} /> с паролем из инструкции.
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
          Хорошо
        </Button>
      </Show>
    </Step>
  );
}
