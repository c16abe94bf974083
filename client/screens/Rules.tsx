// The lobby's settings. Everybody sees them, and Player 1 chooses.
import { createEffect, createMemo, on, Show, type JSX } from "solid-js";
import type { BotLevel, Settings } from "../../modules/protocol/commands";
import type { Lobby } from "../../modules/protocol/messages";
import { me, party, send } from "../net/store";
import { Company } from "../party/lazy";
import { othersIn } from "../state/state";
import { botsToAdd } from "../state/vacancy";
import { text } from "../text/game";
import { blockPresses } from "../ui/guard";
import { Choice } from "../ui/parts";
import { Invite } from "./Invite";

const optionsOf = <Name extends string>(names: Record<Name, string>) => Object.entries(names) as [Name, string][];

function Setting<T>(props: {
  label: string;
  options: [T, string][];
  value: T;
  onPick: (value: T) => void;
}): JSX.Element {
  return (
    <>
      <span class="muted">{props.label}</span>
      <Choice
        label={props.label}
        options={props.options}
        value={props.value}
        disabled={me() !== 1}
        onPick={props.onPick}
      />
    </>
  );
}

export function Rules(props: { room: Lobby }) {
  const configure = (change: Partial<Settings>) => send({ t: "configure", ...change });
  const others = () => othersIn(props.room.players, me());
  const dropIn = createMemo(() => props.room.dropIn);
  const offersBot = createMemo(() =>
    dropIn() ? botsToAdd(props.room) > 0 : others().some((seat) => !seat || seat.bot),
  );
  const hasCompany = createMemo(() => dropIn() ?? (me() === 1 && !!party()?.queue.some(({ connected }) => connected)));
  // The other rows move when one comes or goes.
  createEffect(on([offersBot, hasCompany, dropIn], blockPresses, { defer: true }));
  return (
    <section class="rules small" aria-label={text().lobby.rules}>
      <Show when={hasCompany()}>
        <div class="row wide">
          <Company room={props.room} invite={<Invite />} />
        </div>
      </Show>
      <Show when={offersBot()}>
        <Setting<BotLevel | null>
          label={text().lobby.bot}
          options={dropIn() ? optionsOf(text().bots) : [[null, text().lobby.noBot], ...optionsOf(text().bots)]}
          value={props.room.fill?.bot ?? others().find((seat) => seat?.bot)?.bot ?? null}
          onPick={(level) => send({ t: "bot", level })}
        />
      </Show>
      <Setting
        label={text().lobby.mode}
        options={optionsOf(text().modes)}
        value={props.room.settings.mode}
        onPick={(mode) => configure({ mode })}
      />
      <Show when={!dropIn()}>
        <Setting
          label={text().lobby.map}
          options={optionsOf(text().maps)}
          value={props.room.settings.map}
          onPick={(map) => configure({ map })}
        />
        <Setting
          label={text().lobby.hints}
          options={[
            [true, text().lobby.hintsOn],
            [false, text().lobby.hintsOff],
          ]}
          value={props.room.settings.hints}
          onPick={(hints) => configure({ hints })}
        />
      </Show>
    </section>
  );
}
