// Runs before the page's own scripts, in every frame. It keeps track of timers, click handlers and changes, so that
// the audit can tell when a page has settled and can bring late content forward instead of waiting for it.
(() => {
  const own = { handlers: new WeakMap(), delegates: [], touched: new WeakSet(), changes: 0, framesAsked: 0, gained: 0, drew: false };
  Object.defineProperty(window, "__precedent", { value: own });

  const wait = window.setTimeout.bind(window);
  const native = { set: window.setTimeout, every: window.setInterval, clear: window.clearTimeout, stop: window.clearInterval };
  const pending = new Map();
  const lastFired = new Map();
  let hurried = new Map();
  let skipped = 0;
  const now = () => performance.now() + skipped;
  // In milliseconds. A countdown ticks about once a second; a timer of up to SOON is part of drawing the page, and
  // one that repeats no faster than SLOW rotates notices.
  const [SHORTEST_TICK, LONGEST_TICK, SOON, SLOW] = [950, 1050, 1500, 2000];
  const isTick = (delay) => delay >= SHORTEST_TICK && delay <= LONGEST_TICK;

  window.setTimeout = (callback, delay, ...rest) => {
    if (typeof callback !== "function" || !(delay > 30)) return native.set.call(window, callback, delay, ...rest);
    const key = `${delay} ${String(callback).slice(0, 200)}`;
    const run = () => {
      pending.delete(id);
      lastFired.set(key, performance.now());
      callback(...rest);
    };
    const id = native.set.call(window, run, delay);
    pending.set(id, { run, key, delay: +delay, due: now() + +delay });
    return id;
  };
  window.setInterval = (callback, delay, ...rest) => {
    const id = native.every.call(window, callback, delay, ...rest);
    if (typeof callback === "function") {
      pending.set(id, { run: () => callback(...rest), key: id, delay: +delay || 0, due: now() + +delay, repeats: true });
    }
    return id;
  };
  window.clearTimeout = (id) => (pending.delete(id), native.clear.call(window, id));
  window.clearInterval = (id) => (pending.delete(id), native.stop.call(window, id));

  const listen = EventTarget.prototype.addEventListener;
  const awaited = new Set();
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    awaited.add(type);
    if (this instanceof Element && type === (this.localName === "form" ? "submit" : "click")) own.handlers.set(this, [...(own.handlers.get(this) ?? []), rest[0]]);
    else if (type === "click" || type === "submit") own.delegates.push([this ?? window, type, rest[0]]);
    return listen.call(this ?? window, type, ...rest);
  };

  const observe = IntersectionObserver.prototype.observe;
  IntersectionObserver.prototype.observe = function (target) {
    awaited.add("scroll");
    return observe.call(this, target);
  };

  const random = Math.random;
  Math.random = () => ((own.drew = true), random());
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => ((own.drew = true), draw(array));

  let changedAt = 0;
  // Elements that were still changing when patience ran out, and how often. A carousel is not waited for for ever.
  const restless = new WeakMap();
  const PERPETUAL = 2;
  let lastChanged = [];
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  const observer = new MutationObserver((records) => {
    own.changes++;
    const targets = records.map((record) => record.target).filter((target) => !(restless.get(target) >= PERPETUAL));
    if (targets.length) [changedAt, lastChanged] = [performance.now(), targets];
  });
  observer.observe(document, everything);
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    observer.observe(root, everything);
    return root;
  };

  // The audit follows one tab.
  window.open = (url) => (url && location.assign(url), null);

  const pause = (ms) => new Promise((resolve) => wait(resolve, ms));
  const QUIET_MS = 40;
  const RESTLESS_MS = 600;
  // On a busy machine a framework may be half-way through drawing. A task of the lowest priority runs after it.
  const scheduler = window.scheduler;
  const idle = () => Promise.race([pause(RESTLESS_MS), scheduler?.postTask?.(() => {}, { priority: "background" })]);

  own.quiet = async () => {
    const began = performance.now();
    do {
      await pause(QUIET_MS / 2);
      await idle();
      for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) animation.finish();
      }
    } while (performance.now() - Math.max(changedAt, began) < QUIET_MS && performance.now() - began < RESTLESS_MS);
    if (performance.now() - changedAt < QUIET_MS) {
      for (const target of new Set(lastChanged)) restless.set(target, (restless.get(target) ?? 0) + 1);
    }
  };

  // A countdown may be blank, or all noughts, until its first tick.
  const SHOWS_TIME = /[1-9]\d*\s*(:\s*\d\d|s\b|se[ckg])|\d\s*:\s*0?[1-9]/i;
  const isUndrawn = (timer) => isTick(timer.delay) && now() < timer.due && !SHOWS_TIME.test(document.body?.innerText);

  // Otherwise a countdown's own ticks are left alone, so that what it shows stays true to the real clock.
  const canHurry = (timer, longest) => {
    const times = hurried.get(timer.key) ?? 0;
    if (timer.delay > longest) return false;
    if (timer.repeats) return !times && (timer.delay >= SLOW || isUndrawn(timer));
    if (isTick(timer.delay)) return performance.now() - (lastFired.get(timer.key) ?? -Infinity) > SOON;
    return times < (timer.delay > SOON ? 1 : 3);
  };

  // Fires waiting timers in their order, until one changes the page. Says whether any was fired.
  own.hurry = async (longest) => {
    const before = own.changes;
    let fired = 0;
    while (own.changes === before && fired < 20) {
      const [next] = [...pending].filter(([, timer]) => canHurry(timer, longest)).sort((a, b) => a[1].due - b[1].due);
      if (!next) break;
      const [id, timer] = next;
      hurried.set(timer.key, (hurried.get(timer.key) ?? 0) + 1);
      skipped += Math.max(0, timer.due - now());
      if (timer.delay <= LONGEST_TICK) own.gained += timer.delay / 1000;
      if (!timer.repeats) native.clear.call(window, id);
      fired++;
      try {
        timer.run();
      } catch {
        // The page's own error, which it would have had a little later.
      }
      await pause(0);
    }
    return fired > 0;
  };

  own.beginStep = () => (hurried = new Map());
  own.isTicking = () => [...pending.values()].some((timer) => timer.delay <= LONGEST_TICK || timer.delay === 60000);
  own.changed = async (since, limit) => {
    const began = performance.now();
    while (own.changes === since && performance.now() - began < limit) await pause(QUIET_MS);
  };

  // By an event, by looking again and again, or by what the browser loads or draws only once it is in view.
  const heedsScrolling = () =>
    ["scroll", "scrollend"].some((type) => awaited.has(type) || window[`on${type}`] || document[`on${type}`]) ||
    pending.size > 0 || own.framesAsked > 0 || document.getAnimations().length > 0 || !!document.querySelector("[loading=lazy], iframe");

  // What a shopper does without thinking: scrolls down and back, and lets the pointer leave the window.
  // Says whether there was anything to do.
  own.browse = async (leave) => {
    const bottom = heedsScrolling() ? document.documentElement.scrollHeight - innerHeight : 0;
    if (bottom > 100) {
      for (const top of bottom > 2 * innerHeight ? [bottom / 3, (2 * bottom) / 3, bottom] : [bottom]) {
        scrollTo({ top, behavior: "instant" });
        await Promise.race([pause(200), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))]);
      }
      scrollTo({ top: 0, behavior: "instant" });
    }
    if (!leave) return bottom > 100;
    document.documentElement.dispatchEvent(new MouseEvent("mouseout", { bubbles: true, clientY: -1 }));
    for (const target of [document.body, document.documentElement, document]) {
      target?.dispatchEvent(new MouseEvent("mouseleave", { clientY: -1 }));
    }
    return true;
  };
})();
