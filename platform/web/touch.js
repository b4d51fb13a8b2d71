// The engine keeps only the latest list of fingers, and does not listen for touchcancel. It would
// miss a tap that starts and ends between two ticks, and hold a cancelled touch for ever. So the
// page feeds it the lists in order, each for long enough that a tick sees it.
(() => {
  const tickMilliseconds = 1000 / 60;
  const waiting = [];
  let shown = { type: "touchend", fingers: [] };
  let holding = false;

  const withFingers = (event, fingers) =>
    Object.defineProperty(event, "targetTouches", { value: { length: fingers.length, item: (i) => fingers[i] } });

  // A move that follows a move may replace it unseen.
  const continues = (before, after) => before?.type === "touchmove" && after.type === "touchmove";

  function feed() {
    while (waiting.length > 0 && (!holding || continues(shown, waiting[0]))) {
      const next = waiting.shift();
      if (!continues(shown, next)) hold();
      shown = next;
      next.canvas.dispatchEvent(withFingers(new Event(next.type), next.fingers));
    }
  }

  // hold waits for two frames that are a tick apart, and for the engine to finish the second.
  async function hold() {
    const frame = () => new Promise(requestAnimationFrame);
    holding = true;
    const first = await frame();
    while ((await frame()) - first < tickMilliseconds - 1);
    await frame();
    holding = false;
    feed();
  }

  function relay(event) {
    if (!event.isTrusted || !(event.target instanceof HTMLCanvasElement)) return;
    const change = {
      type: event.type === "touchcancel" ? "touchend" : event.type,
      fingers: Array.from(event.targetTouches, ({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY })),
      canvas: event.target,
    };
    if (continues(waiting.at(-1), change)) waiting.pop();
    waiting.push(change);
    feed();
    // The real event goes on too, since only it can give focus or start sound, but tells nothing new.
    withFingers(event, shown.fingers);
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) addEventListener(type, relay, true);
})();
