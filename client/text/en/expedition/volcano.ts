import type { Line } from "../../../../modules/expedition/wire";
import { entry, type Chapter } from "../../wording";
import { ITEM_NAMES } from "./names";

export const VOLCANO = {
  "volcano.arrive":
    "The shard glints on the top ledge, and a balloon stands on the floor.|The last pilot left some notes.",
  "volcano.hint1": "Hot air lifts a balloon, and the burner's lid lets it out or holds it back.",
  "volcano.hint2":
    "Up takes a fire and an open lid. At level four one docks and ties up. Down takes a fire under a closed lid.",
  "volcano.hint3": "From here on, you are told each step.",

  "balloon.wait": "You wait.|You're a natural.",
  "balloon.no_prospect": "Nothing to wait for: like this, the balloon is going nowhere.|Patience is not a fuel.",
  "balloon.wait_over": "You stop waiting.|That counts as doing something.",
  "balloon.board": "You're in the basket.|It used to carry laundry.",
  "balloon.aboard_already": "You're already in the basket.|It goes no deeper.",
  "balloon.leave": "You climb out.|Your knees are still flying.",
  "balloon.not_aboard": "Climb into the basket first.|The balloon ignores pedestrians.",
  "balloon.tie_first": "You can only step across while the balloon is tied.|This is no place to do the splits.",
  "balloon.long_drop": "Climb out only on the floor or a ledge.|That first step is a big one.",
  "balloon.out_of_reach": "The balloon is out of reach.|Even on tiptoe.",
  "balloon.no_steering": "No rudder: it only goes up and down.|You did look like a captain, though.",
  "balloon.new": "A new balloon waits below.|The rental desk asks you to be careful.",

  "lid.opened": "The burner's lid is open.|Mind your eyebrows.",
  "lid.closed": "The burner's lid is closed.|No lift, but lovely and quiet.",
  "lid.already": "The lid is like that already.|Always good to check.",
  "lid.in_the_way": "Open the lid first.|It's awkward through the metal.",

  "fuel.loaded": (item) =>
    `The ${entry(ITEM_NAMES, item)} is in the burner.|${item === "log" ? "Good for 40 turns." : "Good for 20 turns. Hot news."}`,
  "fuel.unloaded": (item) => `You take the ${entry(ITEM_NAMES, item)} back.|The burner is hurt.`,
  "fuel.none": "No fuel. There's some near the volcano.|Sandwiches don't burn. We checked.",
  "fuel.no_room": "The burner is full.|It's a single room.",
  "fuel.burner_empty": "The burner is empty.|Nothing burns worse than nothing.",
  "fuel.too_hot": "You can't take it out alight.|Ow. Ow, ow, ow.",
  "fuel.no_matches": "You need matches. They're near the volcano.|A burning desire won't do.",
  "fuel.lit": "It's lit! The balloon swells.|Partly with pride.",
  "fuel.burning_already": "It's already lit.|You can't light it twice.",
  "fuel.ash": "Only ash. You need fresh fuel.|Phoenixes are out of stock.",
  "fuel.low": "5 turns of fire left!|The burner clears its throat.",
  "fuel.out": "The fire is out, and the balloon sags.|So does your optimism.",

  "land.docked": "The balloon is at the ledge.|It won't stay without a rope.",
  "land.no_ledge": "There's no ledge at this height.|Thin air would not hold still.",
  "land.already": "You've already docked.|Any closer and you're in the wall.",
  "rope.tied": "The balloon is tied and going nowhere.|A sailor's knot, with a bow.",
  "rope.untied": "Untied: the balloon leaves in three turns.|With or without you.",
  "rope.no_hook": "There's no hook here.|You can only get attached to the view.",
  "rope.none": "Nothing to tie it with. There's a rope below, near the volcano.|And you have no shoelaces.",
  "rope.lost": "The rope is lost in the wreck.|There's more on the coil.",
  "rope.tied_already": "It's already tied.|A second bow would be showing off.",
  "rope.not_tied": "The balloon isn't tied.|It's not the type to be tied down.",

  "ride.lifts_off": "Lift-off!|Your stomach will follow later.",
  "ride.rises": "The balloon climbs.|Best not to look down.",
  "ride.sinks": "The balloon sinks.|Your ears pop.",
  "ride.drifts": "The balloon drifts off the ledge.|The ledge will get over it.",
  "ride.lands": "A soft landing.|The passenger applauds the pilot.",
  "ride.wrecked": "With no fire, the balloon hits the floor.|A landing, yes. Soft, no.",
  "ride.rim": "The balloon hits the rim! You'll come round below.|Above level four there's only trouble.",
  "watch.lifts_off": "The balloon takes off without you.|It never even looks back.",
  "watch.rises": "The empty balloon climbs.|It feels lighter without you.",
  "watch.sinks": "The empty balloon sinks.|It looks sorry.",
  "watch.drifts": "The balloon drifts off without you.|You could wave.",
  "watch.lands": "The empty balloon lands.|Rather neatly, too.",
  "watch.wrecked": "The empty balloon hits the floor.|Much nicer from the outside.",
  "watch.rim": "The empty balloon bursts on the rim.|Fireworks, in your honour.",

  "ledge.artifact": "You take the all-seeing eye.|It winks at you.",
  "ledge.nothing": "Nothing to take here.|The volcano is nailed down.",
  "ledge.climb": "You climb down the rock.|Slowly, and without dignity.",
  "ledge.no_climb": "There's no need to climb.|Spare your manicure.",
  "ledge.climbed": "You're down.|Sweet, solid ground!",
} satisfies Chapter<Line, "volcano" | "balloon" | "lid" | "fuel" | "land" | "rope" | "ride" | "watch" | "ledge">;
