import { createEffect, createMemo, Match, on, Show, Switch } from "solid-js";
import type { OwnerState } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { blockPresses } from "../ui/guard";
import { Choice } from "../ui/parts";
import type { Board } from "./board";
import type { Listed } from "./JoinForm";
import { Overview } from "./Overview";
import type { Chosen } from "./owner-forms";
import { sameJson, Step } from "./parts";
import { Settings, type Task } from "./Settings";
import { Status } from "./Status";
import { Unlock } from "./Unlock";
import { Warnings } from "./Warnings";

export type Tab = "network" | "status" | "settings";

interface HomeProps {
  board: Board;
  state: OwnerState;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onPick: (network?: Listed) => void;
  onTask: (task: Task) => void;
  onFree: (who: Chosen) => void;
  onForgotten: () => void;
}

/** The top of the setup page: its tabs, under whatever concerns them all. */
export function Home(props: HomeProps) {
  const tabs = (): Tab[] => (props.board.wifi() ? ["network", "status", "settings"] : ["status", "settings"]);
  createEffect(on(() => props.tab, blockPresses, { defer: true }));
  const unlock = () => <Unlock board={props.board} onForgotten={props.onForgotten} />;
  return (
    <Step title={text().titles[props.tab]}>
      {/* Keyed, so that each tab starts at its top. */}
      <Show when={props.tab} keyed>
        {(tab) => (
          <div class="grow sheet tab" tabindex="0" role="region" aria-label={text().tabs[tab]}>
            <Warnings board={props.board} state={props.state} />
            <Switch>
              <Match when={tab === "network" && props.state.needs === "pin"}>{unlock()}</Match>
              <Match when={tab === "network" && props.board.wifi()}>
                {(status) => (
                  <Overview board={props.board} status={status()} onPick={props.onPick} onTask={props.onTask} />
                )}
              </Match>
              <Match when={tab === "settings"}>
                <Settings state={props.state} wifi={props.board.wifi()} onTask={props.onTask} />
              </Match>
              <Match when={true}>
                <Status
                  board={props.board}
                  state={props.state}
                  unlock={unlock}
                  onFree={props.onFree}
                  onErase={() => props.onTask("history")}
                />
              </Match>
            </Switch>
          </div>
        )}
      </Show>
      <Tabs tabs={tabs()} tab={props.tab} onTab={props.onTab} />
    </Step>
  );
}

function Tabs(props: { tabs: Tab[]; tab: Tab; onTab: (tab: Tab) => void }) {
  // A poll must not re-create the buttons during a press.
  const options = createMemo(() => props.tabs.map((tab) => [tab, text().tabs[tab]] as const), [], { equals: sameJson });
  return <Choice label={text().tabs.label} options={options()} value={props.tab} onPick={props.onTab} />;
}
