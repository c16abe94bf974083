// Setting a PIN without the old one. The owner asks for it, then power-cycles the board to prove that they have it.
import { Match, Show, Switch } from "solid-js";
import type { SetupStatus } from "../../modules/protocol/setup";
import { ACCESS_POINT_ADDRESS } from "../../modules/shared/board";
import { text } from "../text/setup";
import { Button, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import type { Board } from "./board";
import { countdown } from "./countdown";
import { Name, Notice, Step } from "./parts";
import { UnlockStep } from "./Unlock";

interface ClaimProps {
  board: Board;
  status: SetupStatus;
  onRetry: () => void;
  onBack: () => void;
  onDone: () => void;
}

/** Follows the request from the moment that the board has accepted it. */
export function Claim(props: ClaimProps) {
  const stage = () => props.status.claim?.stage;
  const left = countdown(() => props.status.claim?.left ?? 0);
  const words = () => text().claim;
  return (
    <Switch>
      <Match when={props.status.needs === "nothing"}>
        <Notice title={text().page.saved} onBack={props.onDone}>
          {text().pin.saved}
        </Notice>
      </Match>
      <Match when={stage() === "unplug"}>
        <Step title={words().title} onBack={props.onBack}>
          <div class="column panel sheet report claim" tabindex="0">
            <Sprite art={BOARD} class="bob" />
            <p class="headline" role="status">
              {props.board.reachable() ? words().unplug : words().plugIn}
            </p>
            <Show when={props.board.reachable()}>
              <p class="own p1" role="timer">
                {words().left(left())}
              </p>
            </Show>
            <Show when={props.status.playing}>
              <p class="small bad">{words().endsMatch}</p>
            </Show>
            <p class="small muted">{words().comeBack(<Name of={`${addressOf(props.status)}/setup`} />)}</p>
          </div>
        </Step>
      </Match>
      {/* The page was reloaded, and no longer knows the PIN that it asked for. */}
      <Match when={stage() === "confirm"}>
        <UnlockStep board={props.board} onForgotten={props.onRetry} onBack={props.onBack} />
      </Match>
      <Match when={true}>
        <Step title={words().lapsedTitle} onBack={props.onBack}>
          <div class="column panel sheet report" role="status" tabindex="0">
            <Sprite art={BOARD} />
            <p>{words().lapsed}</p>
          </div>
          <Button class="primary" onClick={props.onRetry}>
            {text().outcome.again}
          </Button>
        </Step>
      </Match>
    </Switch>
  );
}

/** Where the board will be after a restart. A router may give it another number, but not another name. */
function addressOf({ address, name }: SetupStatus): string {
  return address ? `${name}.local` : ACCESS_POINT_ADDRESS;
}
