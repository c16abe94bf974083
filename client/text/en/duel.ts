import type russian from "../ru/duel";

export default {
  card: {
    title: "Duel: how to play",
    steps: { name: "Steps", use: "Hear your rival through walls" },
    crown: { name: "Crown", use: "The leader gets no sparks" },
    spark: "Find a spark, then choose:",
    rocket: { name: "Rocket", use: "Fly over walls to your goal" },
    gust: { name: "Gust", use: "Blow the leader's key away" },
  },
  uses: {
    rocket: { name: "Rocket", does: "over the walls" },
    gust: { name: "Gust", does: "at their key" },
  },
  stronger: "extra strong!",
  onFoot: "on foot for now",
  arrived: "close enough",
  noTarget: "no target yet",
  blownOut: "blown out",
  pocket: { empty: "Find a spark", full: "Spark ready!", crowned: "No sparks for the crown" },
  goal: "Get your key back!",
  race: {
    title: "The race",
    you: "You",
    rival: "Rival",
    crown: "the leader's crown",
    seeks: "no key",
    hasKey: "has key",
    near: "at door!",
    hunts: "hunting",
    heard: "steps",
    heardFrom: (bearing) => `steps: ${bearing}`,
    spark: "has a spark",
  },

  news: {
    rival_key: { fact: "Your rival has their key!", jokes: ["Find a spark: they favour the chaser."] },
    rivalKeyToo: { fact: "Your rival has a key too!", jokes: ["First to the door, then.", "Hot on your heels."] },
    rivalKeyToGust: { fact: "Your rival has their key!", jokes: ["A gust at their door is double."] },
    rival_door: { fact: "Rival near their door!", jokes: ["Now or never.", "Run, run, run!"] },
    rivalDoorToGust: { fact: "Rival near their door!", jokes: ["Just the weather for a gust!"] },
    crowned: { fact: "Key and crown are yours!", jokes: ["You lead. Beware of gusts."] },
    ownDoor: { fact: "Your door is close!", jokes: ["Your rival knows it too."] },
    spark: { fact: "A spark!", jokes: ["A rocket now, or a gust later?"] },
    sparkUnderCrown: { fact: "No sparks for the crown", jokes: ["You're ahead as it is."] },
    pocketFull: { fact: "You have a spark already", jokes: ["Spend it, then take another."] },
    rocket: { fact: "Lift-off!", jokes: ["Walls are for pedestrians.", "A landing, of sorts."] },
    gust: { fact: "You blew their key away!", jokes: ["Draughty, these mazes.", "Nothing personal."] },
    gusted: { fact: "A gust took your key!", jokes: ["Follow the arrow."] },
    stand_bare: { fact: "Your key's been stolen!", jokes: ["The arrow leads to it. After it!"] },
    theft_worked: { fact: "Your theft worked!", jokes: ["They've found the empty stand."] },
  },

  remarks: {
    rival_door: {
      fact: "is closing in on the door!",
      jokes: ["The rival has been told.", "The crowd is on its feet.", "Mind the draught."],
      shout: "Nearly out!",
    },
    spark: { fact: "catches a spark.", jokes: ["Spend or save?", "That pocket is smoking.", "This should be good."] },
    rocket: {
      fact: "flies over the walls!",
      jokes: ["The architect weeps.", "Was that allowed all along?", "No time for a seat belt."],
      shout: "Rocket!",
    },
    gust: {
      fact: "blows the leader's key away!",
      jokes: ["Who left a window open?", "Not in the forecast.", "Now it's personal."],
      shout: "Gust!",
    },
    stand_bare: {
      fact: "gives chase!",
      jokes: ["The thief has been told.", "The trail is still warm."],
      shout: "The chase is on!",
    },
  },
  spent: "Rockets / gusts",
} satisfies typeof russian;
