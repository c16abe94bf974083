/** Carries the reason for an abort of XS over the restart that follows it. The bodies are in aborts.c. */
export const aborts = Object.freeze({
  /** Called once the radio has started: ESP-IDF runs the newest shutdown handler first, and stack may be short. */
  watch: native<() => void>("xs_aborts_watch"),
  /** Why XS aborted just before this boot, if it did. Later calls return undefined. */
  takeLast: native<() => string | undefined>("xs_aborts_take_last"),
});
