// The cells of the world, in chunks of 16 × 16 × 16 that are made when first written, and the limits on changing them.

const SURVIVAL = "survival", COMMANDS = "commands"; // The two sets of rules.
const AIR = 0;
const ID_BITS = 14; // A cell holds its block's number. The two bits above are for commands.js.
const ID_MASK = 2 ** ID_BITS - 1;
const OUTSIDE = "is outside the world, where x and z run from -2048 to 2047 and y from -128 to 511";

function createWorld({ limits, slots }, report) {
  const REACH = 2048, BOTTOM = -128, TOP = 512;
  const ACROSS = REACH / 8, UP = (TOP - BOTTOM) / 16;
  const MAX_CHUNKS = 20_000; // Enough for the largest build, however it lies across them.
  const SAVED = MAX_CHUNKS * 4096; // Where the copy made at the last milestone starts.
  const MILESTONE_RATIO = 10;
  const BLOCK = /^([a-z0-9_.-]+:)?[a-z0-9_./-]+(\[\w+=[\w.-]+(,\w+=[\w.-]+)*\])?$/;
  const MAX_BLOCK = 400;
  const { ENDED, CHANGES, CHUNKS, SAVED_CHANGES, SAVED_CHUNKS, GROUND } = slots;
  const { status, halt } = report;

  const chunks = new Uint16Array(reserve(2 * ACROSS * UP * ACROSS)); // Chunk 0 stays empty, and stands for all unmade.
  const corners = new Int32Array(reserve(4 * 3 * MAX_CHUNKS));
  const cells = new Uint16Array(reserve(2 * 2 * SAVED));
  const bounds = Int32Array.of(REACH, TOP, REACH, -REACH, BOTTOM, -REACH); // The first and last cell ever filled.
  const palette = bare(["air"]);
  const ids = bare({ air: AIR });
  let rules = "";
  let placements = 0;
  let painted = 0;
  let changed = false;
  let milestone = 1;
  status[CHUNKS] = status[SAVED_CHUNKS] = 1;

  const contains = (x, y, z) => x >= -REACH && x < REACH && y >= BOTTOM && y < TOP && z >= -REACH && z < REACH;
  const slotOf = (x, y, z) => (((x + REACH) >> 4) * UP + ((y - BOTTOM) >> 4)) * ACROSS + ((z + REACH) >> 4);
  const indexOf = (chunk, x, y, z) => (chunk << 12) | ((x & 15) << 8) | ((y & 15) << 4) | (z & 15);
  const get = (x, y, z) => (contains(x, y, z) ? cells[indexOf(chunks[slotOf(x, y, z)], x, y, z)] : AIR);

  function idOf(text) {
    if (text in ids) return ids[text];
    if (text.length > MAX_BLOCK || !exec(BLOCK, text)) {
      throw new TypeError(`${stringify(slice(text, 0, 80))} is not a block. Write it like oak_stairs[facing=north].`);
    }
    if (palette.length > ID_MASK) halt(`The program passed the limit of ${ID_MASK} different blocks.`);
    report.note("block", text);
    palette[palette.length] = text;
    return (ids[text] = palette.length - 1);
  }

  function makeChunk(x, y, z) {
    const chunk = status[CHUNKS];
    if (chunk === MAX_CHUNKS) halt(limits.volume.message);
    corners[3 * chunk] = x & ~15;
    corners[3 * chunk + 1] = y & ~15;
    corners[3 * chunk + 2] = z & ~15;
    status[CHUNKS]++;
    return (chunks[slotOf(x, y, z)] = chunk);
  }

  function widen(x1, y1, z1, x2, y2, z2) {
    x1 = min(x1, bounds[0]), y1 = min(y1, bounds[1]), z1 = min(z1, bounds[2]);
    x2 = max(x2, bounds[3]), y2 = max(y2, bounds[4]), z2 = max(z2, bounds[5]);
    if ((x2 - x1 + 1) * (y2 - y1 + 1) * (z2 - z1 + 1) > limits.volume.max) halt(limits.volume.message);
    bounds[0] = x1, bounds[1] = y1, bounds[2] = z1, bounds[3] = x2, bounds[4] = y2, bounds[5] = z2;
  }

  function write(x, y, z, value) {
    const chunk = chunks[slotOf(x, y, z)];
    if (cells[indexOf(chunk, x, y, z)] === value) return;
    cells[indexOf(chunk || makeChunk(x, y, z), x, y, z)] = value;
    changed = true;
  }

  // Sets a cell that the world contains.
  function set(x, y, z, value) {
    const isNew = x < bounds[0] || y < bounds[1] || z < bounds[2] || x > bounds[3] || y > bounds[4] || z > bounds[5];
    if (isNew && value & ID_MASK) widen(x, y, z, x, y, z);
    write(x, y, z, value);
  }

  // Sets the cells that `replaces` accepts, from the low corner to the high one, as far as the world goes.
  function fill(x1, y1, z1, x2, y2, z2, value, replaces) {
    x1 = max(x1, -REACH), y1 = max(y1, BOTTOM), z1 = max(z1, -REACH);
    x2 = min(x2, REACH - 1), y2 = min(y2, TOP - 1), z2 = min(z2, REACH - 1);
    if (value !== AIR && x1 <= x2 && y1 <= y2 && z1 <= z2 && replaces(AIR)) widen(x1, y1, z1, x2, y2, z2);
    // Programs clear far more than they build on, and beyond the bounds there is nothing to clear or replace.
    x1 = max(x1, bounds[0]), y1 = max(y1, bounds[1]), z1 = max(z1, bounds[2]);
    x2 = min(x2, bounds[3]), y2 = min(y2, bounds[4]), z2 = min(z2, bounds[5]);
    if (!(x1 <= x2 && y1 <= y2 && z1 <= z2)) return;
    spend((x2 - x1 + 1) * (y2 - y1 + 1) * (z2 - z1 + 1));
    for (let x = x1 | 0; x <= x2; x++) {
      for (let y = y1 | 0; y <= y2; y++) {
        for (let z = z1 | 0; z <= z2; z++) {
          if (replaces(cells[indexOf(chunks[slotOf(x, y, z)], x, y, z)])) write(x, y, z, value);
        }
      }
    }
  }

  function spend(count) {
    if ((painted += count) > limits.painted.max) halt(limits.painted.message);
  }

  // Commands ignore survival's rule, so a program that could use both would not be bound by it.
  function useRules(wanted) {
    rules ||= wanted;
    status[GROUND] = rules === SURVIVAL;
    if (rules === wanted) return;
    throw new Error(
      "A program that has a bot builds with placeItem, and cannot also use safeSetBlock, safeFill, block, box or line.",
    );
  }

  // Every placement starts with `begin`, and one that may have changed the world ends with `commit`.
  function begin(wanted) {
    if (status[ENDED] || ++placements > limits.placements.max) halt(limits.placements.message);
    if (wanted !== rules) useRules(wanted);
  }

  function commit() {
    if (!changed) return;
    changed = false;
    if (++status[CHANGES] < milestone) return;
    copyWithin(cells, SAVED, 0, status[CHUNKS] * 4096);
    status[SAVED_CHUNKS] = status[CHUNKS];
    status[SAVED_CHANGES] = milestone;
    milestone *= MILESTONE_RATIO;
  }

  const isUntouched = () => placements === 0;
  return { bounds, corners, cells, palette, contains, get, idOf, set, fill, spend, useRules, begin, commit, isUntouched };
}
