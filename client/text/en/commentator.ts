import type * as russian from "../ru/commentator";

export const TOPICS: typeof russian.TOPICS = {
  start: {
    fact: "And they're off!",
    jokes: ["You see it all. They see seven cells.", "No helping. Giggling is allowed.", "Place your bets."],
  },
  pickup: {
    fact: "grabs the key!",
    jokes: ["Now, where was that door?", "Always in the last place you look.", "Halfway there."],
    shout: "Got the key!",
  },
  theft: {
    fact: "runs off with the wrong key!",
    jokes: ["The rules allow it. Manners don't.", "It was a lovely friendship.", "It was just lying there."],
    shout: "Thief!",
  },
  drop: {
    fact: "drops the key.",
    jokes: ["Bold tactics. Baffling, but bold.", "It must have been heavy.", "The coach can't bear to look."],
  },
  dropStolen: {
    fact: "hides the stolen key.",
    jokes: ["And strolls off, whistling.", "We saw nothing.", "So much for the evidence."],
  },
  key_returned: {
    fact: "can breathe again: the key is back on its stand.",
    jokes: ["Lost property delivers.", "The cleaner has put it back."],
  },
  meeting: {
    fact: "bumps into the competition!",
    jokes: ["All those cells, and they pick the same one.", "Both pretend to know the way.", "Awkward silence."],
    shout: "They meet!",
  },
  vision: {
    fact: "sees twice as far.",
    jokes: ["That's twice as many walls.", "The third eye opens.", "The carrots have kicked in."],
  },
  compass: {
    fact: "checks the compass.",
    jokes: ["The walls beg to differ.", "And nods wisely.", "A direction, yes. A road, no."],
  },
  finds: { fact: "finds:", jokes: ["Bound to come in handy.", "Instructions not included."] },
  exit_locked: {
    fact: "rattles the door without a key.",
    jokes: ["Pulling doesn't work either.", "Closed for lunch.", "Nothing under the mat."],
  },
  exit_open: {
    fact: "opens the door!",
    jokes: ["One step to go.", "Smells like freedom."],
    shout: "Door's open!",
  },
  spotsKey: {
    fact: "spots the key!",
    jokes: ["Shame about the walls.", "So near, and yet…", "The crowd holds its breath."],
  },
  spotsExit: { fact: "spots the door!", jokes: ["Don't turn now!", "Into the home wiggle."] },
  misses: {
    fact: "sails right past.",
    jokes: ["The crowd groans.", "Cold. Colder.", "It could have been beautiful.", "Confident, graceful, elsewhere."],
  },
  robbed: { fact: "finds an empty stand.", jokes: ["Whoever could have done it?", "It was here a minute ago!"] },
  circles: {
    fact: "is going in circles.",
    jokes: ["That wall has started saying hello.", "It's a footpath by now.", "Consistency is everything."],
  },
  deadEnds: {
    fact: "is collecting dead ends.",
    jokes: ["This one is especially cosy.", "Another one ruled out, for science.", "The wall wins again."],
  },
  ponders: {
    fact: "is having a long think.",
    jokes: ["Or a cup of tea.", "Perhaps the walls will move first.", "We can wait."],
  },
  near: { fact: "The rivals can see each other!", jokes: ["You can hear the snuffling.", "Hide your keys."] },
  leads: {
    fact: "takes the lead!",
    jokes: ["And has no idea.", "Quite possibly by accident.", "The bookies are in a panic."],
  },
  wanders: {
    fact: "explores new lands:",
    jokes: ["Any souvenirs?", "The locals look wary.", "New views, same walls.", "Sightseeing is a sport too."],
  },
  carried: null,
};
