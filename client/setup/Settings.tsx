import { For, Index, Show } from "solid-js";
import type { OwnerState, SetupStatus } from "../../modules/protocol/setup";
import { text as gameText } from "../text/game";
import { OFFERS } from "../text/languages";
import { text } from "../text/setup";
import { Button } from "../ui/parts";
import { countryName } from "./countries";
import { defaultsOf } from "./owner-forms";

export type Task =
  "forget" | "name" | "country" | "defaults" | "password" | "pin" | "match" | "history" | "reset" | "everything";

/** A task, its title and its current value. A computer lacks some rows. */
type Row = readonly [task: Task, title: string, value?: string] | undefined;

interface SettingsProps {
  state: OwnerState;
  wifi: SetupStatus | undefined;
  onTask: (task: Task) => void;
}

export function Settings(props: SettingsProps) {
  function choices(): Row[] {
    const { name, country, defaults, password, pin } = text();
    const { wifi, state } = props;
    const { language, mode } = defaultsOf(state);
    return [
      wifi && ["name", name.title, wifi.name],
      ["defaults", defaults.title, `${OFFERS[language].name}, ${gameText().modes[mode]}`],
      wifi && ["password", password.title, wifi.accessPoint.defaultPassword ? password.isDefault : password.isOwn],
      wifi && ["pin", pin.title, state.hasPin ? pin.isSet : state.needs === "plug" ? pin.isMissing : pin.isUnset],
      wifi && ["country", country.title, wifi.country ? countryName(wifi.country) : country.unset],
    ];
  }
  function erasures(): Row[] {
    const { erase, reset } = text();
    return [
      ["match", erase.match],
      ["history", erase.history],
      props.wifi && ["reset", reset.title],
      ["everything", erase.everything],
    ];
  }
  return (
    <For each={[choices, erasures]}>
      {(rows) => (
        <ul class="column menu">
          <Index each={rows()}>
            {(row) => (
              <Show when={row()}>
                {(shown) => (
                  <li>
                    <Button disabled={props.state.access === "elsewhere"} onClick={() => props.onTask(shown()[0])}>
                      <span class="lines">
                        <span classList={{ erases: rows === erasures }}>{shown()[1]}</span>
                        <Show when={shown()[2]}>
                          <span class="name small muted">{shown()[2]}</span>
                        </Show>
                      </span>
                    </Button>
                  </li>
                )}
              </Show>
            )}
          </Index>
        </ul>
      )}
    </For>
  );
}
