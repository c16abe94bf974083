// Every line of Expedition's narration. The page holds the Russian; a comment here gives the gist where the id does
// not, and says what the event's `value` is.

import type { Berth, PuzzleId } from "./places";

type CommonLine =
  /** The key is in a vault; three trials hold the fragments; follow the guide. */
  | "intro"
  /** `look` in the corridors, by day and by night. */
  | "look.maze"
  | "look.maze_night"
  /** `look` on a beach. */
  | "look.beach"
  /** `look` while `busy`. */
  | "look.busy"
  /** An action that means nothing here. */
  | "useless"
  /** The site is the opponent's. */
  | "not_yours"
  /** Value: the `Trial` that the guide now leads to. */
  | "guide"
  /** Value: the `Item`. */
  | "found"
  /** Value: the `Verse` on it. */
  | "fragment"
  | "all_fragments"
  /** The setback is over. */
  | "awake"
  /** The carried key was left behind. Value: a `KeyPlace`, which some stored matches lack. */
  | "key_left"
  /** A hint was asked for too soon. Value: seconds to go. */
  | "hint.later"
  | "nightfall"
  | "daybreak";

type SeaLine =
  /** On the pier: a sign says that the fourth line of buoys drowns, and that islands rest. */
  | "sea.landing"
  | "sea.enter"
  /** Value: boundaries crossed, 1 or 2. */
  | "sea.tired"
  /** The third boundary: one more drowns. */
  | "sea.exhausted"
  | "sea.drowned"
  | "sea.rested"
  | "sea.chest_empty"
  /** The answer to `drop` at sea or on an island, where a key cannot be left. */
  | "sea.keep_key"
  /** Scenery to draw rather than tell. Value: where, as `(dy + 2) * 5 + dx + 2` from the swimmer. */
  | "fish.flying"
  | "fish.fat"
  | "look.sea_day"
  | "look.sea_night"
  | "look.sea_riding"
  | "look.sea_island"
  | "look.sea_shark"
  | "look.on_island"
  | "look.shark"
  | "look.no_shark"
  | "look.island"
  | "look.no_island"
  | "dolphin.no_whistle"
  | "dolphin.comes"
  /** Whistling when it is here already. */
  | "dolphin.here"
  | "dolphin.resting"
  /** Whistling from the middle of an island. */
  | "dolphin.too_dry"
  /** It was kept waiting, or left behind. */
  | "dolphin.leaves"
  /** Looking at, petting, speaking to, kissing or offering to a dolphin that is not there. */
  | "dolphin.absent"
  | "dolphin.mount"
  | "dolphin.mount_twice"
  | "dolphin.mount_nothing"
  | "dolphin.ride_over"
  | "dolphin.not_riding"
  | "dolphin.look"
  | "dolphin.pet"
  | "dolphin.talk"
  | "dolphin.kiss"
  /** Value of these three: the `Item`, which the player keeps. */
  | "offer.dolphin"
  | "offer.fish"
  | "offer.gulls"
  /** There are no fish at night. */
  | "offer.no_fish"
  | "offer.no_item"
  /** Starts the whale's tune. */
  | "whale.surfaces"
  /** Spat out on the island in mid-sea. */
  | "whale.lands"
  /** Starts the shark's tune. */
  | "shark.warning"
  | "shark.chases"
  | "shark.escaped"
  | "shark.bites";

type VolcanoLine =
  /** The goal, and nothing of the method. */
  | "volcano.arrive"
  /** A nudge, the method, and the promise of `advice` in the scene. */
  | `volcano.hint${1 | 2 | 3}`
  /** What the player sees from each position, aboard or on foot. */
  | `look.${Berth}`
  /** Follows `look.bottom`. */
  | "look.wreck"
  | "balloon.wait"
  /** A long wait, when nothing is going to happen. */
  | "balloon.no_prospect"
  | "balloon.wait_over"
  | "balloon.board"
  | "balloon.aboard_already"
  | "balloon.leave"
  | "balloon.not_aboard"
  /** Boarding or leaving at a ledge while untied. */
  | "balloon.tie_first"
  /** Leaving in mid-air. */
  | "balloon.long_drop"
  | "balloon.out_of_reach"
  | "balloon.no_steering"
  | "lid.opened"
  | "lid.closed"
  /** It is that way already. */
  | "lid.already"
  /** The lid must be open to load, unload or light. */
  | "lid.in_the_way"
  /** Value of these two: the `Item`. */
  | "fuel.loaded"
  | "fuel.unloaded"
  /** The player carries none. */
  | "fuel.none"
  | "fuel.no_room"
  | "fuel.burner_empty"
  | "fuel.too_hot"
  | "fuel.no_matches"
  /** The bag inflates. */
  | "fuel.lit"
  | "fuel.burning_already"
  /** Ash can be neither lit nor held. */
  | "fuel.ash"
  /** Five turns left. */
  | "fuel.low"
  /** The bag sags. */
  | "fuel.out"
  | "land.docked"
  | "land.no_ledge"
  /** At the bottom or a ledge already. */
  | "land.already"
  | "rope.tied"
  | "rope.untied"
  | "rope.no_hook"
  /** The player carries none. */
  | "rope.none"
  /** It went with the wreck. */
  | "rope.lost"
  | "rope.tied_already"
  | "rope.not_tied"
  /** The balloon's moves, as its rider feels them and as a player left behind sees them. `rim` is the crash. */
  | `${"ride" | "watch"}.${"lifts_off" | "rises" | "sinks" | "drifts" | "lands" | "wrecked" | "rim"}`
  | "balloon.new"
  | "ledge.artifact"
  | "ledge.nothing"
  | "ledge.climb"
  /** The balloon is right here, or the player is not on a ledge. */
  | "ledge.no_climb"
  | "ledge.climbed";

/**
 * Every puzzle has a goal (on entering, and for `look`), a confirmation and three hints. `hint1` nudges, `hint2`
 * explains the method, and `hint3` gives what is left of the answer, with this value: examine, the thing (0 to 5);
 * password, the code; sequence and timed, the presses as digits; cipher, the shift; mirrors, the index of one to turn;
 * resources, the tools as digits; meta, the `arrange` argument; jugs, tower, slide and path, the next move's argument.
 */
type StandardLine =
  `${PuzzleId}.${"goal" | "solved" | "hint1" | "hint2" | "hint3"}` | `${Exclude<PuzzleId, Exact>}.near`;

/**
 * These have no near miss. For the others it is: examine, next to it; gate, the key without oil or the reverse; well,
 * one right item of the two (value: `rope`, if that was tried on the magnet); password, some digits in place (value: how
 * many); sequence and timed, a slip in the second half; cipher, within two; mirrors, the beam passes beside the
 * target; resources, off by one; meta, one in place; ballroom, at the door too soon.
 */
type Exact = "cloakroom" | "cellar" | "roof" | "pantry";

type PuzzleLine =
  | "puzzle.wrong"
  /** A right press, with more to do. */
  | "puzzle.progress"
  /** A move that is neither right nor wrong. The scene shows it, and there is nothing to tell. */
  | "puzzle.moved"
  /** The rules do not allow that move. */
  | "puzzle.no_way"
  | "puzzle.restarted"
  /** The third hint, in a dead end. */
  | "puzzle.hint_restart"
  | "puzzle.done_already"
  /** An inner door's lock is picked, and its puzzle left as it was. */
  | "puzzle.picked"
  /** Value: rooms left to solve. */
  | "puzzle.rooms_left"
  | "puzzle.jammed"
  | "puzzle.unjammed"
  /** Value: seconds left. */
  | "puzzle.alarm_warning"
  /** Too late; start again. */
  | "puzzle.alarm"
  | "cache.empty"
  /** Value: the thing, `"0"` to `"5"`. */
  | "study.clue"
  | "study.button"
  /** Neither key nor oil. */
  | "gate.locked"
  /** One more pin gives. */
  | "gate.picking"
  | "well.rod"
  /** Fishing without the rod. */
  | "well.too_deep"
  /** Value: the code with `?` for what is unknown, such as `"47??"`. */
  | "safe.clue"
  /** No digit is in its place. */
  | "safe.wrong"
  /** Value: the shapes as digits, such as `"20313"`, for the page to play. */
  | "organ.plays"
  /** Value: the valves in order with `?` for what is unknown, such as `"20??"`. */
  | "boiler.clue"
  | "boiler.armed"
  /** All valves are shut: now the hatch. */
  | "boiler.quiet"
  /** The hatch will not shut against the steam. */
  | "boiler.steam"
  /** Value: the number of the word's first letter, as a string. */
  | "scroll.clue"
  /** No bulb yet. */
  | "gallery.dark"
  | "gallery.lit"
  /** Value: how many times to use the ram, as a string. */
  | "robot.clue"
  /** Out of charge, or hit too hard; the door and the battery are restored. */
  | "robot.flat"
  | "bolts.flat"
  /** A larger cheese on a smaller, which is not done. */
  | "pantry.squashed"
  /** No tile is left to step on. */
  | "ballroom.cornered"
  /** Value: fragments missing. */
  | "vault.locked"
  /** The outer door is open. `vault.solved` comes after the last phase. */
  | "vault.unsealed"
  /** Value: the thing, `"0"` to `"5"`. */
  | "shelf.clue"
  /** As `scroll.clue`. */
  | "motto.clue"
  /** What the cloakroom's boots, or its umbrella, do here. */
  | "bolts.boots"
  | "chimes.umbrella";

/** Only stored matches hold these. */
type StoredLine = `cloakroom.${"clue" | "dressed" | "undressed" | "near" | "crawling"}`;

export type Line = CommonLine | SeaLine | VolcanoLine | StandardLine | PuzzleLine | StoredLine;
