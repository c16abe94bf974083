// The places that both a scene (wire.ts) and a line of the story (story.ts) can name. Types only.

export type PuzzleId =
  /** examine: one of six things in a row (rug, cactus, portrait, clock, aquarium, stuffed bear) hides a button. */
  | "study"
  /** lock: a rusty gate opens to its key and oil, or slowly to a pick. */
  | "gate"
  /** combine: the door's handle lies down a well; a magnet and a string make a rod, and a sock makes nothing. */
  | "well"
  /** password: four digits, two in each cache. */
  | "safe"
  /** sequence: an organ plays five of its four coloured shapes. */
  | "organ"
  /** branch: boots lead on to the cellar, and an umbrella to the roof. */
  | "cloakroom"
  /** timed: pull the lever, close four valves in the order from the caches, and slam the hatch before the alarm. */
  | "boiler"
  /** cipher: a shifted Russian word. */
  | "scroll"
  /** mirrors, after a lock: fit a bulb, then lead the beam to the target. */
  | "gallery"
  /** resources: a robot must deal a door exactly its strength, on one charge. */
  | "robot"
  /** jugs: measure out an amount with two buckets. */
  | "cellar"
  /** slide: reach the hatch over wet tiles, on which only a chimney or the edge stops a slide. */
  | "roof"
  /** tower: bring five cheeses to the last tray, never a larger on a smaller. */
  | "pantry"
  /** path: step on every tile once, and on the door's last. */
  | "ballroom"
  /** meta: the vault's outer door takes the three fragments. Its four phases follow. */
  | "vault"
  /** examine: a riddle names the one of six things (sock, magnet, oil, bulb, whistle, newspaper) that hides a battery. */
  | "shelf"
  /** resources: the battery must pay for the bolts. Boots kick some of them in. */
  | "bolts"
  /** cipher: a shifted word whose first letter is given. */
  | "motto"
  /** timed: repeat seven shapes before the shutter falls. An umbrella props it up for twice as long. */
  | "chimes";

/** Where a setback left a key, seen from where the player wakes. */
export type KeyPlace = "underfoot" | "this_shore" | "far_shore";

/** The bottom of the shaft, its four air levels, and the ledges beside levels 2, 3 and 4. */
export type Berth = "bottom" | "air1" | "air2" | "air3" | "air4" | "narrow" | "viewpoint" | "wide";
