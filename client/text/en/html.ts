// The build writes these into index.html, under the Russian.
export default {
  noscript: "The game needs JavaScript. Turn it on, or open this address in an ordinary browser.",
  tooOld: "This browser is too old for the game. Open this address on a phone or a laptop.",
};
