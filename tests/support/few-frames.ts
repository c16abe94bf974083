// With no GPU, most of a browser test's work is painting frames that nothing looks at.

/**
 * Runs in a page, and slows its animation loops to about 12 frames a second, as on a weak phone. A frame that is asked
 * for from outside a frame comes at once, and the loops run in it too, so a test can still wait for a fresh picture.
 */
export function paintFewFrames() {
  const GAP_MS = 70;
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  const waiting = new Map();
  let [lastId, timer, requested, inFrame] = [0, 0, false, false];

  function request() {
    clearTimeout(timer);
    if (!requested) requestAnimationFrame(paint);
    requested = true;
  }

  function paint(time) {
    [requested, inFrame] = [false, true];
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(time);
      } catch (error) {
        reportError(error);
      }
    }
    inFrame = false;
    if (waiting.size > 0) timer = setTimeout(request, GAP_MS);
  }

  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    if (!inFrame) request();
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}
