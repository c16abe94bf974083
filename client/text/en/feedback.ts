import type russian from "../ru/feedback";

export default {
  events: {
    pickup: { fact: "You've got your key!", jokes: ["One small detail left: the exit.", "Now, what was it for?"] },
    theft: {
      fact: "You swiped their key!",
      jokes: ["Conscience? Never met it.", "Hide it somewhere awful.", "Finders keepers."],
    },
    robbed: { fact: "Your key's been stolen!", jokes: ["Catch the thief. A dropped key comes back here by itself."] },
    drop: { fact: "Key dropped", jokes: ["You saw nothing.", "It slipped."] },
    meeting: {
      fact: "You meet!",
      jokes: ["Lost too, are you?", "Awkward silence.", "Small maze, isn't it?", "Is this the queue for the exit?"],
    },
    returned: { fact: "Your key is back!", jokes: ["They were only holding it for you.", "Not even a sorry."] },
    caught: { fact: "Caught! The key is gone", jokes: ["And it was going so well.", "“It's not mine” did not work."] },
    vision: { fact: "The all-seeing eye!", jokes: ["You see twice as far. Don't blink.", "So carrots do work."] },
    exit_locked: {
      fact: "Locked: bring your key",
      jokes: ["Foreheads don't fit the lock.", "“Open sesame” did nothing.", "Not under the mat, either."],
    },
    exit_open: { fact: "The exit is open!", jokes: ["One more step to freedom."] },
    compass: null,
    key_returned: null,
    carried: null,
    story: null,
  },

  offline: {
    stuck: "With no connection, you can neither move nor give up.",
    playsOn: "The round goes on",
    pointsStay: "You keep your points, and run on once the connection is back.",
    crowd: { left: (seconds) => `Your seat is safe for ${seconds} s`, over: "Somebody may take your seat." },
    match: { left: (seconds) => `A draw in ${seconds} s`, over: "The match is probably over by now." },
    seat: { left: (seconds) => `Your seat is kept for up to ${seconds} s`, over: "Your seat has probably gone." },
    place: { left: (seconds) => `Your place is safe for ${seconds} s`, over: "A newcomer may take your place." },
  },
  pause: {
    title: "Paused",
    untilDraw: (seconds) => `A draw in ${seconds} s`,
    absent: (name) => [name, " is hunting for a signal"],
  },
  dismissal: {
    away: "You were away too long.",
    idle: "You didn't answer, and people were waiting.",
    turn: "It's somebody else's turn.",
    owner: "The host has freed it.",
    own_match: "This device was playing.",
    restart: "The server restarted and forgot who was playing.",
  },
  fullRoom: {
    title: "The room is full",
    promise: "Keep this page open, and you'll be let in as soon as a place is free.",
    stop: "Stop waiting",
  },

  result: {
    time: (clock) => `Time: ${clock}`,
    rival: {
      eager: "Your rival demands a rematch!",
      inLobby: "Your rival is in the lobby",
      away: "Your rival will be back soon",
      offline: "Your rival is offline",
      gone: "Your rival has left",
    },
    toLobby: "Lobby",
    close: "Close",
    queued: "You're back in the queue",
    toQueue: "To the queue",
    asked: "Waiting",
    rematch: "Rematch",
    victory: {
      title: "You win!",
      exit: () => "You're free.",
      forfeit: "Your rival gave up.",
      freed: "The host freed your rival's seat.",
      jokes: [
        "A standing ovation from the Minotaur.",
        "Freedom! Not a wall in sight.",
        "Ariadne wants your autograph.",
      ],
    },
    defeat: {
      title: "Defeat",
      exit: (winner) => `${winner} got out first.`,
      forfeit: "You gave up.",
      freed: "The host freed your seat.",
      jokes: ["But you did get the full tour.", "The walls will miss you.", "Call it reconnaissance."],
    },
    walkout: {
      stayed: "It does not count against you.",
      left: "In the table, it counts as a loss.",
      own: "You were away too long.",
    },
    draws: {
      tie: { title: "A draw", fact: "You got out together!", joke: "And stuck in the doorway." },
      timeout: { title: "A draw", fact: "The connection did not return in time.", joke: "The router wins." },
      idle: { title: "A draw", fact: "A player didn't answer, and people were waiting.", joke: "Mazes are soothing." },
      overtime: { title: "A draw", fact: "Time is up: people were waiting.", joke: "The maze wins." },
      owner: { title: "Match stopped", fact: "The host has ended it.", joke: "At least nobody lost." },
      network: {
        title: "Match stopped",
        fact: "The board's Wi-Fi settings were changed.",
        joke: "At least nobody lost.",
      },
    },
  },
} satisfies typeof russian;
