// As much of Mineflayer and Voyager as building programs use. The bot reaches everywhere and needs to gather nothing.

function createMineflayer(setup, report, survival, clock) {
  const TICK = 50; // Milliseconds.
  const MAX_SEARCH_DISTANCE = 32; // Blocks, as in Voyager's own searches.
  const done = () => DONE;
  const nothing = () => {};

  const { mcData, inventory, gathering } = createInventory(setup, survival);

  function checked(position) {
    if (typeof position?.x === "number") return position;
    throw new TypeError(`A position must be a Vec3, such as new Vec3(1, 0, 2), not ${show(position)}.`);
  }

  function placeItem(_, name, position) {
    survival.place(checked(position).x, position.y, position.z, name);
    return DONE;
  }

  function blockAt(where) {
    const position = new Vec3(floor(checked(where).x), floor(where.y), floor(where.z));
    const block = survival.blockAt(position.x, position.y, position.z);
    const name = block in setup.catalog ? block : nameOf(block);
    const isEmpty = name === "air" || name === "water" || name === "lava";
    return {
      name,
      displayName: name,
      type: mcData.blocksByName[name].id,
      position,
      boundingBox: isEmpty ? "empty" : "block",
      diggable: !isEmpty,
      getProperties: () => statesOf(block, setup.catalog[name]),
    };
  }

  // The places of the nearest blocks that match: a number, a list of numbers or a test.
  function findBlocks({ matching, point = bot.entity.position, maxDistance = 16, count = 1 }) {
    const matches = typeof matching === "function" ? matching : (block) => [matching].flat().includes(block.type);
    const centre = new Vec3(point.x, point.y, point.z).floor();
    const reach = floor(min(maxDistance, MAX_SEARCH_DISTANCE));
    const matchCache = bare({});
    const found = [];
    for (let x = -reach; x <= reach; x++) for (let y = -reach; y <= reach; y++) for (let z = -reach; z <= reach; z++) {
      const at = centre.offset(x, y, z), distance = x * x + y * y + z * z;
      if (distance > reach * reach) continue;
      if ((matchCache[survival.blockAt(at.x, at.y, at.z)] ??= !!matches(blockAt(at)))) found.push({ at, distance });
    }
    return found.sort((one, other) => one.distance - other.distance).slice(0, count).map(({ at }) => at);
  }

  function chat(message) {
    const command = /^\/+(setblock|fill|clone|set)\b/.exec(message);
    if (command) report.refuse("does nothing: the bot may not use commands", command[0]);
    report.print(show(message));
  }

  // The bot walks on the ground, and only if it is sent to a place that is out of the goal's range.
  function goto(goal) {
    const target = new Vec3(floor(goal?.x) + 0.5, 0, floor(goal?.z) + 0.5);
    if (target.xzDistanceTo(bot.entity.position) > goal?.range) bot.entity.position = target;
    return DONE;
  }

  class GoalNear { constructor(x, y, z, range = 0) { Object.assign(this, { x, y, z, range }); } }
  class GoalNearXZ extends GoalNear { constructor(x, z, range) { super(x, 0, z, range); } }
  class GoalInReach {}
  const goals = {
    GoalNear, GoalBlock: GoalNear, GoalGetToBlock: GoalNear,
    GoalNearXZ, GoalXZ: GoalNearXZ,
    GoalPlaceBlock: GoalInReach, GoalLookAtBlock: GoalInReach, GoalBreakBlock: GoalInReach,
    GoalFollow: GoalInReach, GoalY: GoalInReach,
  };

  const listen = (event, listener) => (event === "spawn" && clock.setTimeout(listener, 0), bot);
  const bot = {
    username: "bot",
    version: "1.21.11",
    entity: { position: new Vec3(0.5, 0, 0.5), yaw: 0, pitch: 0, height: 1.8, onGround: true },
    registry: mcData,
    world: { getBlock: blockAt },
    heldItem: null,
    inventory,
    inventoryUsed: () => 0,
    game: { gameMode: "survival", dimension: "overworld" },
    time: { timeOfDay: 6000, isDay: true },
    health: 20,
    food: 20,
    pathfinder: { goto, setGoal: goto, setMovements: nothing, stop: nothing, isMoving: () => false },
    blockAt,
    findBlocks,
    findBlock: (options) => findBlocks({ ...options, count: 1 }).map(blockAt)[0] ?? null,
    chat,
    isABed: (block) => block.name.endsWith("_bed"),
    canDigBlock: (block) => block.diggable,
    equip: (item) => ((bot.heldItem = inventory.findInventoryItem(item)), DONE),
    placeBlock: (reference, face) => placeItem(bot, bot.heldItem?.name ?? "air", reference.position.plus(face)),
    dig: ({ position }) => (survival.dig(checked(position).x, position.y, position.z), DONE),
    waitForTicks: (ticks) => new Promise((resolve) => clock.setTimeout(resolve, ticks * TICK)),
    on: listen,
    once: listen,
    look: done, lookAt: done, unequip: done, activateBlock: done, activateItem: done, toss: done, tossStack: done,
    waitForChunksToLoad: done, nearestEntity: () => null, swingArm: nothing,
    setControlState: nothing, clearControlStates: nothing, loadPlugin: nothing, quit: nothing, end: nothing,
  };

  class Movements { scafoldingBlocks = []; blocksCantBreak = new Set(); blocksToAvoid = new Set(); } // Spelt so there.
  const modules = {
    vec3,
    mineflayer: { createBot: () => bot },
    "minecraft-data": () => mcData,
    "mineflayer-pathfinder": { goals, Movements, pathfinder: nothing },
  };

  function require(name) {
    if (Object.hasOwn(modules, name)) return modules[name];
    throw new Error(`A program cannot load ${show(name)}. The only modules are ${Object.keys(modules).join(", ")}.`);
  }

  return { bot, placeItem, Vec3, mcData, goals, Movements, require, ...goals, ...gathering };
}
