import { createEffect, createMemo, Match, on, Show, Switch } from "solid-js";
import type { Attendee } from "../../modules/protocol/roster";
import type { Nearby, OwnerState } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { settle } from "../ui/guard";
import { Choice } from "../ui/parts";
import type { Board } from "./board";
import { Overview } from "./Overview";
import { Name, sameJson, Step, Warning } from "./parts";
import { Settings, type Task } from "./Settings";
import { Status } from "./Status";

export type Tab = "network" | "status" | "settings";

interface HomeProps {
  board: Board;
  state: OwnerState;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onPick: (network?: Nearby) => void;
  onTask: (task: Task) => void;
  onFree: (who: Attendee) => void;
}

/** The top of the setup page: its tabs, under whatever concerns them all. */
export function Home(props: HomeProps) {
  const tabs = (): Tab[] => (props.board.wifi() ? ["network", "status", "settings"] : ["status", "settings"]);
  createEffect(on(() => props.tab, settle, { defer: true }));
  return (
    <Step title={text().titles[props.tab]}>
      {/* Keyed, so that each tab starts at its top. */}
      <Show when={props.tab} keyed>
        {(tab) => (
          <div class="grow sheet tab" tabindex="0" role="region" aria-label={text().tabs[tab]}>
            <Show when={!props.board.reachable()}>
              <Warning>{props.board.wifi() ? text().page.lostBoard : text().page.lostComputer}</Warning>
            </Show>
            <Show when={props.state.damaged}>
              <Warning>{text().page.damaged}</Warning>
            </Show>
            <Show when={props.state.access === "elsewhere"}>
              <Warning>{text().page.elsewhere(<Name of="/setup" />)}</Warning>
            </Show>
            <Switch>
              <Match when={tab === "network" && props.board.wifi()}>
                {(status) => (
                  <Overview
                    board={props.board}
                    status={status()}
                    onPick={props.onPick}
                    onPassword={() => props.onTask("password")}
                  />
                )}
              </Match>
              <Match when={tab === "settings"}>
                <Settings state={props.state} wifi={props.board.wifi()} onTask={props.onTask} />
              </Match>
              <Match when={true}>
                <Status state={props.state} onFree={props.onFree} />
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
  // A poll must not make the buttons anew under a finger.
  const options = createMemo(() => props.tabs.map((tab) => [tab, text().tabs[tab]] as const), [], { equals: sameJson });
  return <Choice label={text().tabs.label} options={options()} value={props.tab} onPick={props.onTab} />;
}
