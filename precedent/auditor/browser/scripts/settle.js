// Tells when a page has finished reacting, by what it has queued and not by the time that has passed. On a busy
// machine a page can be still only because it has not had its turn.
(() => {
  const own = window.__precedent;
  // A page that never stops changing, or is never idle, is read as it is.
  const MOST_ROUNDS = 3;
  const NEVER_IDLE_MS = 2000;
  // Longer timers are watch.js's to bring forward.
  const SOON_MS = 30;
  const post = scheduler.postTask.bind(scheduler);
  const { setTimeout: later, requestAnimationFrame: atFrame, requestIdleCallback: atRest } = window;
  let busyUntil = 0;

  const expect = (delay) => (busyUntil = Math.max(busyUntil, performance.now() + delay));
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay <= SOON_MS) expect(+delay);
    return later.call(window, callback, delay, ...rest);
  };
  window.requestIdleCallback = (...given) => (expect(SOON_MS), atRest.apply(window, given));
  window.requestAnimationFrame = (callback) => (own.framesAsked++, atFrame.call(window, callback));

  const atMost = (wait) => Promise.race([wait, post(() => {}, { delay: NEVER_IDLE_MS })]);
  // A task of the lowest priority runs only when nothing else is queued.
  const idle = () => atMost(post(() => {}, { priority: "background" }));

  const isAtRest = async () => {
    const [changes, asked] = [own.changes, own.framesAsked];
    await atMost(new Promise((done) => atFrame.call(window, done)));
    await idle();
    const moving = document.getAnimations().some((each) => each.playState === "running");
    return own.changes === changes && own.framesAsked === asked && performance.now() >= busyUntil && !moving;
  };

  // A press, or a frame, may answer by way of another process, which shows in no queue here.
  own.settled = async (pressed) => {
    if (!pressed && !window.length && (await isAtRest())) return document.readyState;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await own.quiet();
      const changes = own.changes;
      await idle();
      if (own.changes === changes) break;
    }
    return document.readyState;
  };
})();
