// Normalises block names and states as programs spell them.

function checkName(text) {
  if (typeof text === "string") return text;
  throw new TypeError(`A block's name must be a string like "stone", not ${show(text)}.`);
}

// "Minecraft:Oak Stairs[facing = east]" with the states {half: "top"} is "oak_stairs[facing=east,half=top]".
function spell(text, aliases, more) {
  const [, words, given = ""] = checkName(text).toLowerCase().match(/^([^[{]*)(?:\[([^\]]*))?/);
  const name = words.trim().replace(/^minecraft:/, "").replace(/[^\w.:/]/g, "_");
  const added = Object.entries(more ?? {}).map(([key, value]) => `${key}=${value}`.toLowerCase());
  const states = [...given.replace(/[\s"']/g, "").split(","), ...added].filter((state) => /^\w+=[\w.-]+$/.test(state));
  return (Object.hasOwn(aliases, name) ? aliases[name] : name) + (states.length ? `[${states}]` : "");
}

const nameOf = (block) => exec(/^[^[]*/, block)[0];

// Those that the block gives, over those in `defaults`, which is written like "facing=north,half=bottom".
function statesOf(block, defaults = "") {
  return Object.fromEntries(Array.from(`${defaults} ${block}`.matchAll(/(\w+)=([\w.-]+)/g), (pair) => pair.slice(1)));
}

// Any value, as console.log shows it.
function show(value) {
  if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return "[object]";
  }
}
