// The game's blocks and items, and what the inventory says of them. survival.js alone decides what may be placed.

function createInventory({ catalog, items }, survival) {
  const SLOTS = 36;
  const STOCK = SLOTS * 64; // It never runs out.

  const names = [...new Set(["air", ...Object.keys(catalog), ...Object.keys(items)])]; // Programs know that air is 0.
  const kinds = names.map((name, id) => ({ id, type: id, name, displayName: name, stackSize: 64 }));
  const blocks = kinds.filter(({ name }) => name in catalog);
  const byName = (some) => bare(Object.fromEntries(some.map((kind) => [kind.name, kind])));
  const mcData = { blocks, items: kinds, blocksByName: byName(blocks), itemsByName: byName(kinds) };

  // Programs gather until they have enough, and give up without their tools. So those are there when asked for.
  const gathered = bare({});
  const isListed = ({ name }) => name in gathered || survival.isStocked(items[name] ?? name);
  const isTool = ({ name }) => name !== "air" && items[name] === null;
  const stackOf = (kind) => ({ ...kind, count: STOCK });

  function find(wanted) {
    const kind = typeof wanted === "string" ? mcData.itemsByName[wanted] : kinds[wanted?.type ?? wanted];
    return kind && (isListed(kind) || isTool(kind)) ? stackOf(kind) : null;
  }

  const inventory = {
    items: () => kinds.filter(isListed).map(stackOf),
    get slots() { return inventory.items(); },
    findInventoryItem: find,
    count: (wanted) => find(wanted)?.count ?? 0,
    emptySlotCount: () => SLOTS,
  };

  const gather = (_, name) => ((gathered[name] = true), DONE);
  const done = () => DONE;
  const gathering = {
    mineBlock: gather, craftItem: gather, smeltItem: done, killMob: done,
    getItemFromChest: done, depositItemIntoChest: done, checkItemInsideChest: done,
    exploreUntil: async (_, direction, seconds, look) => (await look?.()) || null,
  };
  return { mcData, inventory, gathering };
}
