// Survival's rule, for programs and for Python alike: a block is in the inventory, goes into a free cell, and touches
// the ground or another block.

function createSurvival({ catalog, inventory, items, renames }, report, world) {
  const NOT_STOCKED = "is not in the inventory";
  const NO_BLOCK = "is not a block that can be placed (bot.dig removes a block)";
  const TAKEN = "was not placed: another block is already there";
  const BURIED = "was not placed: the ground fills everything below y = 0";
  const FLOATING = "would float: it needs the ground or a block beside, above or below it, placed first";
  const CRAMPED = "has no room for its other half";
  const SIDES = bare(["north", "south", "west", "east"]);
  const STEPS = bare({
    up: { x: 0, y: 1, z: 0 },
    down: { x: 0, y: -1, z: 0 },
    north: { x: 0, y: 0, z: -1 },
    south: { x: 0, y: 0, z: 1 },
    west: { x: -1, y: 0, z: 0 },
    east: { x: 1, y: 0, z: 0 },
  });
  const BEHIND = bare({ north: STEPS.south, south: STEPS.north, west: STEPS.east, east: STEPS.west });

  const { contains, get, set, idOf, begin, commit } = world;
  const { refuse } = report;
  const stocked = bare(Object.fromEntries(inventory.map((name) => [name, true])));
  const known = bare({});
  const isReplaceable = new Uint8Array(ID_MASK + 1); // Air and fluids hold nothing up, and give way to a block.
  const DUG = idOf("cave_air"); // Unlike a cell that was never set, it is not ground below y = 0.
  isReplaceable[DUG] = 1;

  const isStocked = (name) => name !== "air" && name in catalog && (inventory.length === 0 || name in stocked);

  function isSolid(x, y, z) {
    const id = get(x, y, z);
    return id === AIR ? y < 0 : isReplaceable[id] === 0;
  }

  const touches = (x, y, z) =>
    isSolid(x, y - 1, z) || isSolid(x, y + 1, z) ||
    isSolid(x - 1, y, z) || isSolid(x + 1, y, z) ||
    isSolid(x, y, z - 1) || isSolid(x, y, z + 1);

  // The possible placements of a block, the preferred first. One may need a block to hang `on`, or a second cell.
  function placementsOf(name, states) {
    const ways = bare([]);
    const id = (more, block = name) => idOf(`${block}[${states}${states && ","}${more}]`);
    const add = (first, on = null, step = null, second = AIR) => (ways[ways.length] = { first, on, step, second });
    const facing = exec(/facing=(north|south|west|east)\b/, states);
    const eachSide = (action) => {
      for (let i = 0; i < SIDES.length; i++) if (!facing || facing[1] === SIDES[i]) action(SIDES[i]);
    };
    if (exec(/half=lower/, catalog[name])) {
      if (exec(/half=upper/, states)) add(id("half=upper"), null, STEPS.down, id("half=lower"));
      else add(id("half=lower"), null, STEPS.up, id("half=upper"));
    } else if (exec(/part=foot/, catalog[name])) {
      eachSide((side) => {
        const foot = id(`facing=${side},part=foot`), head = id(`facing=${side},part=head`);
        if (exec(/part=head/, states)) add(head, null, BEHIND[side], foot);
        else add(foot, null, STEPS[side], head);
      });
    } else {
      const plain = idOf(states ? `${name}[${states}]` : name);
      const torch = exec(/^(soul_|redstone_|copper_)?torch$/, name);
      const hangs = !states && exec(/hanging=/, catalog[name]);
      if ((torch && !facing) || hangs) add(plain, STEPS.down);
      if (torch) eachSide((side) => add(id(`facing=${side}`, `${torch[1] ?? ""}wall_torch`), BEHIND[side]));
      if (name === "ladder") eachSide((side) => add(id(`facing=${side}`), BEHIND[side]));
      if (hangs) add(id("hanging=true"), STEPS.up);
      if (name === "water" || name === "lava" || name === "structure_void") isReplaceable[plain] = 1;
      add(plain);
    }
    return ways;
  }

  function itemOf(text) {
    const parts = exec(/^([^[]*)(?:\[(.*)\])?$/s, `${spell(text, renames)}`);
    const name = parts[1] in items ? items[parts[1]] : parts[1];
    if (name !== null && !(name in catalog)) {
      refuse("is not the name of a block", name); // It is on record even if the program swallows the error.
      throw new Error(`There is no block named ${stringify(slice(name, 0, 80))}.`);
    }
    const cause = name === null ? NO_BLOCK : isStocked(name) ? "" : NOT_STOCKED;
    return (known[text] = { name: parts[1], cause, ways: cause ? null : placementsOf(name, parts[2] ?? "") });
  }

  function stand({ first, on, step, second }, x, y, z) {
    if (on !== null && !isSolid(x + on.x, y + on.y, z + on.z)) return false;
    if (step !== null) {
      if (!contains(x + step.x, y + step.y, z + step.z) || isSolid(x + step.x, y + step.y, z + step.z)) return false;
      set(x + step.x, y + step.y, z + step.z, second);
    }
    set(x, y, z, first);
    commit();
    return true;
  }

  function place(x, y, z, text) {
    x = floor(x), y = floor(y), z = floor(z);
    begin(SURVIVAL);
    const { name, cause, ways } = known[checkName(text)] ?? itemOf(text);
    if (cause) return refuse(cause, name, x, y, z);
    if (!contains(x, y, z)) return refuse(OUTSIDE, name, x, y, z);
    x |= 0, y |= 0, z |= 0;
    if (isSolid(x, y, z)) return refuse(get(x, y, z) === AIR ? BURIED : TAKEN, name, x, y, z);
    if (!touches(x, y, z)) return refuse(FLOATING, name, x, y, z);
    for (let i = 0; i < ways.length; i++) if (stand(ways[i], x, y, z)) return true;
    return refuse(CRAMPED, name, x, y, z);
  }

  // From one half of a door, bed or tall plant to the other. `placementsOf` wrote these states last.
  function stepToOtherHalf(block) {
    const half = exec(/half=(lower|upper)\]$/, block);
    const bed = exec(/facing=(north|south|west|east),part=(foot|head)\]$/, block);
    if (half) return half[1] === "lower" ? STEPS.up : STEPS.down;
    return bed && (bed[2] === "foot" ? STEPS : BEHIND)[bed[1]];
  }

  function dig(x, y, z) {
    x = floor(x), y = floor(y), z = floor(z);
    begin(SURVIVAL);
    if (!contains(x, y, z) || !isSolid(x, y, z)) return;
    const block = world.palette[get(x, y, z)];
    const step = exec(/half=lower|part=foot/, catalog[nameOf(block)]) && stepToOtherHalf(block);
    if (step) set(x + step.x, y + step.y, z + step.z, DUG);
    set(x, y, z, DUG);
    commit();
  }

  function blockAt(x, y, z) {
    const id = get(x, y, z);
    if (id === AIR && y < 0) return y === -1 ? "grass_block" : "dirt";
    return id === DUG ? "air" : world.palette[id];
  }

  return { place, dig, blockAt, isStocked, join: () => world.useRules(SURVIVAL) };
}
