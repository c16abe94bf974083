import { Match, Switch } from "solid-js";
import type { Scene } from "../../../modules/expedition/wire";
import type { Slot } from "../../../modules/protocol/things";
import { ROOMS } from "../rooms";
import { text } from "../text";
import { Diorama } from "./Diorama";
import { OUTDOORS, paintCorridor, paintSea } from "./outdoors";
import { paintRoom, ROOM } from "./room";
import { SHAFT, shaftPainter } from "./shaft";

/** Enough of the shaft for the balloon and the next level. */
const CLOSE_UP = 64;

/** The picture of wherever a player is. An observer's box is too low for the whole volcano. */
export function Sight(props: { slot: Slot; scene: Scene; watched?: boolean }) {
  const atSea = () => props.scene.at === "sea" || props.scene.at === "island";
  const paintShaft = shaftPainter();
  return (
    <Switch
      fallback={
        <Diorama
          slot={props.slot}
          width={OUTDOORS.width}
          height={OUTDOORS.height}
          label={atSea() ? text().pictures.sea : text().pictures.corridor}
          paint={(brush) => (atSea() ? paintSea : paintCorridor)(brush, props.scene)}
        />
      }
    >
      <Match when={props.scene.at === "volcano"}>
        <Diorama
          slot={props.slot}
          width={SHAFT.width}
          height={props.watched ? CLOSE_UP : SHAFT.height}
          label={text().pictures.shaft}
          paint={(brush) => paintShaft(brush, props.scene)}
        />
      </Match>
      <Match when={props.scene.puzzle && props.scene.puzzle in ROOMS && props.scene.puzzle} keyed>
        {(id) => (
          <Diorama
            slot={props.slot}
            width={ROOM.width}
            height={ROOM.height}
            label={text().rooms[id].title}
            paint={(brush) => {
              const room = ROOMS[id];
              paintRoom(brush, props.scene, props.watched && room.exhibit ? { ...room, furnish: room.exhibit } : room);
            }}
          />
        )}
      </Match>
    </Switch>
  );
}
