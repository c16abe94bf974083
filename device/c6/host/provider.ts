// SDKs later than the one that we build with preload this, as a description of the board's pins. The game uses none.
export default {};
