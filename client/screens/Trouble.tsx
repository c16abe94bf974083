// The banner over every screen while the connection is down, or the board's network changes.
import { createEffect, Show } from "solid-js";
import { connection, lobby, shownScreen, unsent } from "../net/store";
import { play, TUNES } from "../sound";
import { text } from "../text/game";
import { ICONS } from "../ui/icons";
import { Icon } from "../ui/parts";
import { feedback } from "./lazy";

function trouble(): string | undefined {
  const status = connection();
  const change = lobby()?.change;
  if (unsent()) return text().connection.unsent;
  // Do not cover the buttons of a match that keeps running during the network change.
  if (change && (status !== "online" || shownScreen() !== "running")) return text().connection.changes[change];
  if (shownScreen() === "full") return undefined;
  return status === "lost" || status === "full" ? text().connection[status] : undefined;
}

export function Trouble() {
  createEffect(() => {
    if (!unsent()) return;
    play(TUNES.refusal);
    // The dialog that the press came from would hide the banner.
    document.querySelector<HTMLDialogElement>("dialog.panel")?.close?.();
  });
  return (
    <Show when={trouble()}>
      <div class="row centre trouble">
        <Icon of={ICONS.warning} />
        <div>
          <p role="alert">{trouble()}</p>
          {shownScreen() !== "running" && feedback.code()?.TimeLeft()}
        </div>
      </div>
    </Show>
  );
}
