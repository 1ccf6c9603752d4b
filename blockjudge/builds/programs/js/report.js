// A program's status, output and errors. They are kept in plain memory, which child.py can read even while V8 is stuck.

function createReport({ limits, slots }) {
  const KEPT_OUTPUT = 10_000; // Characters.
  const KEPT_REASONS = 8;
  const MAX_ERROR = 500;
  const { ENDED, NOTED, REFUSED, HALTED } = slots;

  const status = new Int32Array(Object.keys(slots).length);
  const notes = new Uint16Array(reserve(2 ** 24)); // Room for the largest palette and all of the above.
  const explained = bare({});
  let reasons = 0;
  let printed = 0;

  function note(kind, text, line = 0) {
    const entry = `["${kind}", ${line}, ${stringify(text)}]\n`;
    const start = status[NOTED];
    for (let i = 0; i < entry.length; i++) notes[start + i] = charCodeAt(entry, i);
    status[NOTED] = start + entry.length;
  }

  // The innermost line of the program that led to an error, or 0.
  function lineOf(error) {
    try {
      return +exec(/^ +at .*\bprogram\.js:(\d{1,9}):/m, error.stack)[1];
    } catch {
      return 0;
    }
  }

  function describe(thrown) {
    try {
      return thrown instanceof Error ? `${thrown}` : `The program threw ${stringify(thrown)}`;
    } catch {
      return "The program threw something that cannot be shown";
    }
  }

  function end(message, line) {
    if (status[ENDED]) return;
    if (message) note("error", slice(message, 0, MAX_ERROR), line);
    status[ENDED] = 1;
  }

  // A program can catch what this throws, but by then the world takes no more changes.
  function halt(message) {
    const error = new Error(message);
    if (!status[ENDED]) status[HALTED] = 1;
    end(message, lineOf(error));
    throw error;
  }

  // Every refusal is counted, and the first for each cause and block is explained.
  function refuse(cause, name, x, y, z) {
    if (status[ENDED]) return false;
    status[REFUSED]++;
    name = `${name}`;
    if (reasons < KEPT_REASONS && !(explained[cause] ??= bare({}))[name]) {
      explained[cause][name] = true;
      reasons++;
      const where = x === undefined ? "" : ` at (${x}, ${y}, ${z})`;
      note("refusal", `${slice(name, 0, 80)}${where} ${cause}.`, lineOf(new Error()));
    }
    return false;
  }

  function print(text) {
    text = `${text}\n`;
    if (status[ENDED]) halt("");
    if (printed < KEPT_OUTPUT) note("output", slice(text, 0, KEPT_OUTPUT - printed));
    printed += text.length;
    if (printed > limits.output.max) halt(limits.output.message);
  }

  return { status, notes, note, end, halt, refuse, print, fail: (thrown) => end(describe(thrown), lineOf(thrown)) };
}
