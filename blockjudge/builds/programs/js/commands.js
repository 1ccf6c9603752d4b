// The calls of MC-Bench and MineBench. Like the game's commands, they put any block anywhere in a world of air.

const DONE = Promise.resolve();
const anyCell = () => true;

// Returns a function that gives a block's id, and normalises each spelling only once.
function createIdLookup(world, aliases) {
  const branch = () => ({ id: -1, next: bare({}) });
  const root = branch(); // A path is a name and then its states' keys and values: to join those would be slower.
  return (text, states) => {
    let known = (root.next[checkName(text)] ??= branch());
    for (const key in states) known = (known.next[key] ??= branch()).next[states[key]] ??= branch();
    return known.id >= 0 ? known.id : (known.id = world.idOf(`${spell(text, aliases, states)}`));
  };
}

// Fills the part of a box that the world contains, and counts the rest as one refusal.
function createBoxFiller(report, world) {
  return (x1, y1, z1, x2, y2, z2, id, replaces, paint = world.fill) => {
    if (id !== AIR && !world.contains(x1, y1, z1)) report.refuse(OUTSIDE, world.palette[id], x1, y1, z1);
    else if (id !== AIR && !world.contains(x2, y2, z2)) report.refuse(OUTSIDE, world.palette[id], x2, y2, z2);
    paint(min(x1, x2), min(y1, y2), min(z1, z2), max(x1, x2), max(y1, y2), max(z1, z2), id, replaces);
    world.commit();
  };
}

function createMcBench({ catalog, renames }, report, world) {
  const { begin, commit, contains, get, set, fill, palette } = world;
  const idOf = createIdLookup(world, renames);
  const fillBox = createBoxFiller(report, world);
  const isAir = (cell) => (cell & ID_MASK) === AIR;

  function outline(x1, y1, z1, x2, y2, z2, id) {
    fill(x1, y1, z1, x1, y2, z2, id, anyCell), fill(x2, y1, z1, x2, y2, z2, id, anyCell);
    fill(x1, y1, z1, x2, y1, z2, id, anyCell), fill(x1, y2, z1, x2, y2, z2, id, anyCell);
    fill(x1, y1, z1, x2, y2, z1, id, anyCell), fill(x1, y1, z2, x2, y2, z2, id, anyCell);
  }

  function hollow(x1, y1, z1, x2, y2, z2, id) {
    outline(x1, y1, z1, x2, y2, z2, id);
    fill(x1 + 1, y1 + 1, z1 + 1, x2 - 1, y2 - 1, z2 - 1, AIR, anyCell);
  }

  const PAINTS = bare({ destroy: fill, hollow, keep: fill, outline, replace: fill });

  // A state that a block leaves out has the game's default.
  function matching(filter) {
    const wanted = Object.entries(statesOf(filter));
    const matches = (block) => {
      const states = statesOf(block, catalog[nameOf(block)]);
      return nameOf(block) === nameOf(filter) && wanted.every(([key, value]) => states[key] === value);
    };
    const cache = [];
    return (cell) => (cache[cell & ID_MASK] ??= matches(palette[cell & ID_MASK]));
  }

  function modeOf(options) {
    const mode = options?.mode || "replace";
    if (mode in PAINTS) return mode;
    throw new TypeError(`There is no mode "${show(mode)}". Use destroy, hollow, keep, outline or replace.`);
  }

  function safeSetBlock(x, y, z, type, options) {
    x = floor(x), y = floor(y), z = floor(z);
    begin(COMMANDS);
    const id = idOf(type, options?.blockStates);
    if (!contains(x, y, z)) report.refuse(OUTSIDE, palette[id], x, y, z);
    else if (!options || modeOf(options) !== "keep" || isAir(get(x, y, z))) set(x | 0, y | 0, z | 0, id);
    commit();
    return DONE;
  }

  function safeFill(x1, y1, z1, x2, y2, z2, type, options) {
    begin(COMMANDS);
    const id = idOf(type, options?.blockStates);
    const mode = modeOf(options);
    const filter = mode === "replace" && options?.replaceFilter;
    const replaces = filter ? matching(spell(filter, renames, options.replaceFilterStates)) : anyCell;
    const only = mode === "keep" ? isAir : replaces;
    fillBox(floor(x1), floor(y1), floor(z1), floor(x2), floor(y2), floor(z2), id, only, PAINTS[mode]);
    return DONE;
  }

  return { safeSetBlock, safeFill, safeFillBiome: () => DONE };
}

// MineBench lays all boxes, then all lines, then all blocks, whatever the order of the calls. So a cell's top bits say
// which of the three wrote it, and an earlier layer leaves it alone.
function createMineBench({ renames, minebench }, report, world) {
  const LINE = 1 << ID_BITS, BLOCK = 2 << ID_BITS;
  const { begin, commit, contains, get, set, palette } = world;
  const { round, trunc, abs } = Math;
  const idOf = createIdLookup(world, { ...renames, ...minebench });
  const fillBox = createBoxFiller(report, world);
  const isOfABox = (cell) => cell < LINE;

  function whole(coordinate) {
    const number = trunc(coordinate);
    if (number > -Infinity && number < Infinity) return number;
    throw new TypeError(`A coordinate must be a finite number, not ${show(coordinate)}.`);
  }

  function lay(x, y, z, id, layer) {
    if (!contains(x, y, z)) report.refuse(OUTSIDE, palette[id], x, y, z);
    else if (layer === BLOCK || get(x, y, z) < BLOCK) set(x | 0, y | 0, z | 0, id | layer);
  }

  function block(x, y, z, type) {
    begin(COMMANDS);
    lay(whole(x), whole(y), whole(z), idOf(type), BLOCK);
    commit();
  }

  function box(x1, y1, z1, x2, y2, z2, type) {
    begin(COMMANDS);
    fillBox(whole(x1), whole(y1), whole(z1), whole(x2), whole(y2), whole(z2), idOf(type), isOfABox);
  }

  function line(x1, y1, z1, x2, y2, z2, type) {
    begin(COMMANDS);
    const x = whole(x1), y = whole(y1), z = whole(z1), id = idOf(type);
    const dx = whole(x2) - x, dy = whole(y2) - y, dz = whole(z2) - z;
    const steps = max(abs(dx), abs(dy), abs(dz));
    world.spend(steps + 1);
    for (let step = 0; step <= steps; step++) {
      const part = step / (steps || 1);
      lay(round(x + dx * part), round(y + dy * part), round(z + dz * part), id, LINE);
    }
    commit();
  }

  return { block, box, line, GRID_SIZE: 256, PALETTE: "advanced" };
}
