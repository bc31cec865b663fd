// Lets the page call back a Python that is busy. A busy worker gets no messages, and a static host cannot give it
// shared memory. But it can still read a blob's address, and so can tell when the page has revoked it.

/** SIGALRM. */
const ALARM = 14;
const BETWEEN_ALARMS_MS = 10;
/** Long multiplication asks at every digit, and reading the clock that often would make it four times as slow. */
const HURRIED_CALLS = 16;
let due = 0;

/**
 * Python calls this import every few steps, to read its interrupt buffer. In its place goes a timer.
 * A getter on the buffer would do the same, but makes the engine a third slower.
 * @param {any} imports What Python's WebAssembly is about to be given.
 */
export function fitAlarm({ env }) {
  if (!env._Py_CheckEmscriptenSignals_Helper) throw new Error("Python's alarm could not be fitted");
  let [read, toSkip] = [0, 0];
  env._Py_CheckEmscriptenSignals_Helper = () => {
    if (toSkip-- > 0) return 0;
    const now = performance.now();
    [read, toSkip] = [now, now - read < 1 ? HURRIED_CALLS : 0];
    if (now < due) return 0;
    due = now + BETWEEN_ALARMS_MS;
    return ALARM;
  };
}

/** @param {string} address */
function isReadable(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/**
 * Gives Python the module `bingo_worker`, which the engine's `widgets/kit/work.py` uses.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {() => import("./types.js").Leave | undefined} leave That of the present task.
 */
export function offerInterruption(pyodide, leave) {
  const unread = new Int32Array(1); // Python makes that call only while it has a buffer.
  let deaf = false;
  pyodide.registerJsModule("bingo_worker", {
    alarm: ALARM,
    /** @param {boolean} on */
    ring(on) {
      due = performance.now() + BETWEEN_ALARMS_MS;
      pyodide.setInterruptBuffer(/** @type {any} */ (on ? unread : undefined));
    },
    /** Undefined if there is no telling: the worker of a sandboxed frame can read none of the page's blobs. */
    wanted() {
      const given = leave();
      if (!deaf && (!given || isReadable(given.revocable))) return false;
      deaf ||= !given || !isReadable(given.lasting);
      return deaf ? undefined : true;
    },
  });
}
