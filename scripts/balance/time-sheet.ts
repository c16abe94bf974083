/** How one player's time divides between trials and walking. They are in a trial while their scene says where `at`. */
export class TimeSheet {
  trialMs = 0;
  /** The first walk and the last count too. */
  longestWalkMs = 0;
  #inTrial = false;
  #since = 0;

  note(scene: object, time: number): void {
    if ("at" in scene !== this.#inTrial) this.turn(time);
  }

  /** Ends the present stretch, as the end of the match does. */
  turn(time: number): void {
    if (this.#inTrial) this.trialMs += time - this.#since;
    else this.longestWalkMs = Math.max(this.longestWalkMs, time - this.#since);
    this.#inTrial = !this.#inTrial;
    this.#since = time;
  }
}
