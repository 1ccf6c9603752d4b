// Runs a program that reply.py has wrapped: its top level, then its entry point, until nothing is left to happen.

// V8 tells mini-racer nothing of a rejection that nobody handles, so `main()` without `await` would fail in silence.
// Whatever waits for a promise reads its constructor, and that shows which of the watched ones were handled.
function createWatcher() {
  const MAX_WATCHED = 10_000; // Calls of one function: watching costs more than a placement.
  const handled = new WeakSet();
  const rejections = [];
  const watchers = new WeakMap(); // One for each function, so that no call is watched twice.
  const Watched = {
    __proto__: Promise.prototype,
    get constructor() { handled.add(this); return Promise; },
    then(resolved, rejected) { return watch(then(this, resolved, rejected)); },
  };

  function watch(promise) {
    if (!(promise instanceof Promise) || promise === DONE || Watched.isPrototypeOf(promise)) return promise;
    then(promise, undefined, (error) => rejections.push({ promise, error }));
    return setPrototypeOf(promise, Watched);
  }

  function watchCalls(action) {
    if (typeof action !== "function") return watch(action);
    if (watchers.has(action)) return watchers.get(action);
    let calls = 0;
    function watcher(...parts) {
      const result = action.apply(this, parts);
      return ++calls <= MAX_WATCHED ? watch(result) : result;
    }
    watchers.set(action, watcher).set(watcher, watcher);
    return watcher;
  }

  function check() {
    for (const { promise, error } of rejections.splice(0)) if (!handled.has(promise)) throw error;
  }

  Object.defineProperty(Object.prototype, "__watchEach", {
    value(action, self) { return this.forEach(watchCalls(action), self); },
  });
  return { watch, watchCalls, check };
}

function createRunner(report, world, survival, clock, bot, module) {
  const STUCK = "The program waits for a promise that is never settled.";
  const NO_ENTRY =
    "The program placed nothing and has no entry point, such as `async function build(bot)` with no other parameter.";
  const afterPromises = createScheduler();
  const { watch, watchCalls, check } = createWatcher();

  // Runs pending promises and timers until none is left, then passes the promise's value to `proceed`.
  function settle(promise, proceed) {
    let outcome = null;
    then(bare(promise), (value) => (outcome = { value }), report.fail);
    const turn = () => {
      try {
        check();
        if (report.status[setup.slots.ENDED]) return;
        const action = clock.next();
        if (action === null) return outcome ? proceed(outcome.value) : report.end(STUCK);
        watch(action());
        afterPromises(turn);
      } catch (error) {
        report.fail(error);
      }
    };
    afterPromises(turn);
  }

  // `declared` is what reply.py found, the likeliest entry point first.
  function enter(declared) {
    if (!world.isUntouched()) return report.end(); // The top level has done the building.
    const functions = Array.isArray(declared) ? declared.filter((found) => found?.action) : [];
    const { exports } = module;
    if (typeof exports === "function") {
      const named = functions.find(({ action }) => action === exports);
      functions.unshift(named ?? { action: exports, role: exports.length === 1 ? "bot" : "main" });
    }
    const entry = functions.find(({ role }) => role !== "helper");
    if (!entry) return report.end(functions.length ? NO_ENTRY : "");
    const { action, role } = entry;
    if (role === "bot") survival.join();
    settle((async () => await (role === "creation" ? action(0, 0, 0) : action(bot)))(), () => report.end());
  }

  return (program) => settle((async () => await program(watchCalls))(), enter);
}
