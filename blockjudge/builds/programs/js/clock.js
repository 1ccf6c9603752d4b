// A deterministic clock and random numbers. Nothing really waits: the clock jumps to the next timer that is due.

// Timers by the time that they are due, then in the order in which they were set: a binary heap.
function createQueue() {
  const heap = bare([]);
  const precedes = (one, other) => (one.due - other.due || one.id - other.id) < 0;

  function add(timer) {
    let place = heap.length;
    for (; place > 0 && precedes(timer, heap[(place - 1) >> 1]); place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = timer;
  }

  function take() {
    if (heap.length === 0) return null;
    const first = heap[0], last = heap[heap.length - 1];
    let place = 0;
    for (let child = 1; child < heap.length; place = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[place] = heap[child];
    }
    heap[place] = last;
    heap.length--;
    return first;
  }

  return { add, take };
}

function createClock() {
  const timers = createQueue();
  const live = bare({});
  let made = 0;
  let now = Date.UTC(2025, 0, 1);

  function schedule(timer) {
    timer.due = now + timer.delay;
    timers.add(timer);
  }

  const setter = (repeats) => (action, delay, ...rest) => {
    if (typeof action !== "function") throw new TypeError("A timer needs a function to call.");
    const timer = { id: ++made, run: () => action(...rest), delay: max(1, delay | 0), repeats, due: 0 };
    live[timer.id] = true;
    schedule(timer);
    return timer.id;
  };

  // The action of the next timer, or null if none is left.
  function next() {
    for (let timer; (timer = timers.take()); ) {
      if (!live[timer.id]) continue;
      now = max(now, timer.due);
      if (timer.repeats) schedule(timer);
      else delete live[timer.id];
      return timer.run;
    }
    return null;
  }

  // Each look at the clock takes a millisecond, so that a loop which watches it comes to an end.
  const read = () => now++;
  return { next, read, setTimeout: setter(false), setInterval: setter(true), clear: (id) => void delete live[id] };
}

// Calls an action once every promise that can settle has done so. V8 wakes a waiter in a task of its own.
function createScheduler() {
  const { waitAsync, notify } = Atomics;
  const flag = new Int32Array(new SharedArrayBuffer(4));
  return (action) => {
    then(bare(waitAsync(flag, 0, 0).value), action);
    notify(flag, 0);
  };
}

// A Weyl sequence through MurmurHash3's finalizer.
function createRandom(seed) {
  const { imul } = Math;
  const state = Int32Array.of(imul(seed, 0x2c1b3c6d));
  return () => {
    let bits = (state[0] += 0x9e3779b9 | 0) | 0;
    bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

// Replaces or removes all that could tell a program the real time, block it, or show when memory is collected.
function installClock(clock, random) {
  const RealDate = Date;
  const { construct } = Reflect;
  const started = clock.read();
  RealDate.now = clock.read;
  RealDate.prototype.constructor = new Proxy(RealDate, bare({
    construct: (_, parts, target) => construct(RealDate, parts.length ? parts : [clock.read()], target),
    apply: () => new RealDate(clock.read()).toUTCString(),
  }));
  Math.random = random;
  Object.assign(globalThis, {
    Date: RealDate.prototype.constructor,
    performance: { now: () => clock.read() - started },
    rng: random,
    setTimeout: clock.setTimeout,
    setInterval: clock.setInterval,
    setImmediate: (action, ...rest) => clock.setTimeout(action, 0, ...rest),
    clearTimeout: clock.clear,
    clearInterval: clock.clear,
    queueMicrotask: (action) => void DONE.then(action),
    __timer_manager: undefined, // mini-racer's own timers, which wait in real time.
  });
  const removed = "Atomics SharedArrayBuffer WebAssembly WeakRef FinalizationRegistry Temporal Intl";
  for (const name of removed.split(" ")) delete globalThis[name];
}
