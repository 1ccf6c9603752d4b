// The bot's actions in Mineflayer. Every action returns at once: what to do and how long to wait is decided in bot.py.
const { createRequire } = require('node:module')
const { parentPort, workerData } = require('node:worker_threads')
const { deflateSync } = require('node:zlib')

const load = createRequire(`${workerData}/package.json`)
const minecraftData = load('minecraft-data')
const mineflayer = load('mineflayer')
const { ping } = load('minecraft-protocol')
const { Vec3 } = load('vec3')

const MAX_VIEW_DISTANCE = 32 // Chunks. The server sends as many as it allows.
const FIRST_HOTBAR_SLOT = 36
const ROUTINE_MESSAGE = /success|^chat\.type|^multiplayer\.player/

let bot
const status = { end: null, spawned: false, arrived: null, said: '', packets: 0, chunks: 0, changes: 0 }
const received = new WeakSet() // Columns whose blocks came. Mineflayer also makes one, all air, when only light has.
const unanswered = new Map() // Cells that were set, and of which the server has said nothing since.
let watched = () => false

function end (cause, detail = '') {
  status.end ??= { cause, detail }
}

function connect (options, { name, protocol }) {
  const ofProtocol = minecraftData.postNettyVersionsByProtocolVersion.pc[protocol] ?? []
  const version = ofProtocol.map((entry) => entry.minecraftVersion).find(isSupported)
  if (!version) {
    const { oldestSupportedVersion: oldest, latestSupportedVersion: latest } = mineflayer
    return end('version', `${name} (protocol ${protocol}), but Mineflayer speaks ${oldest} to ${latest}`)
  }
  const settings = { auth: 'offline', viewDistance: MAX_VIEW_DISTANCE, hideErrors: true, plugins: { follow } }
  bot = mineflayer.createBot({ ...options, version, ...settings })
  bot.on('error', (error) => end('lost', error.code ?? error.message))
  bot.on('end', () => end('lost', 'it was closed'))
  bot.on('kicked', (reason) => end('kicked', load('prismarine-chat')(bot.registry).fromNotch(reason).toString()))
  bot._client.removeAllListeners('encryption_begin').on('encryption_begin', () => end('online'))
}

function isSupported (name) {
  const version = minecraftData(name)?.version
  return version?.['>='](mineflayer.oldestSupportedVersion) && version['<='](mineflayer.latestSupportedVersion)
}

// As a plugin, it hears each packet after Mineflayer has dealt with it.
function follow () {
  bot._client.on('packet', () => status.packets++)
  bot._client.on('map_chunk', ({ x, z, groundUp }) => groundUp === false ? answerAll(x, z) : receive(x, z))
  bot._client.on('map_chunk_bulk', ({ meta }) => meta.forEach(({ x, z }) => receive(x, z)))
  bot.on('forcedMove', () => { status.arrived = bot.entity.position.toArray() })
  bot.on('messagestr', (text, place, message) => {
    if (place === 'system' && !ROUTINE_MESSAGE.test(message.translate)) status.said = text
  })
  bot.on('blockUpdate', (_, { position }) => {
    unanswered.delete(String(position))
    if (watched(position)) status.changes++
  })
  bot.once('spawn', () => {
    const home = bot.game.dimension
    status.spawned = true
    bot.on('game', () => bot.game.dimension === home || end('lost', `the bot was sent to ${bot.game.dimension}`))
  })
}

function receive (x, z) {
  // Before 1.17 Mineflayer drops a chunk that is all air, although that has meant "unload" only in 1.8.
  if (!bot.world.getColumn(x, z) && bot.registry.version['>=']('1.9')) {
    bot.world.setColumn(x, z, new (load('prismarine-chunk')(bot.registry))())
  }
  received.add(bot.world.getColumn(x, z) ?? {})
  status.chunks++
}

// Before 1.16.2, a server sends many changes in one tick as a part of the chunk.
function answerAll (x, z) {
  for (const [key, cell] of unanswered) if (cell.x >> 4 === x && cell.z >> 4 === z) unanswered.delete(key)
  status.changes++
}

const hasColumn = (x, z) => received.has(bot.world.getColumn(x, z))
const isRestless = (entity) => ['falling_block', 'tnt'].includes(entity.name) && watched(entity.position)

const actions = {
  join ({ host, port, username }) {
    ping({ host, port }).then(
      (reply) => connect({ host, port, username }, reply.version),
      (error) => end('unreachable', error.code ?? error.message)
    )
  },

  status () {
    const restless = Object.values(bot?.entities ?? {}).some(isRestless)
    return { ...status, mode: bot?.game?.gameMode ?? '', unanswered: unanswered.size, restless }
  },

  game () {
    const { version, blocksArray, itemsArray } = bot.registry
    return {
      version: version.minecraftVersion,
      dataVersion: version.dataVersion ?? 0,
      dimension: bot.game.dimension,
      floor: bot.game.minY ?? 0,
      height: bot.game.height ?? 256,
      blocks: blocksArray.map(({ name, minStateId, states }) => ({ name, minStateId, states })),
      items: itemsArray.map((item) => item.name)
    }
  },

  missing: ({ columns }) => columns.filter(([x, z]) => !hasColumn(x, z)),

  // The state ids in a box that lies within one column, with z running fastest. Empty if the column is not there.
  read ({ low: [x1, y1, z1], high: [x2, y2, z2] }) {
    if (!hasColumn(x1 >> 4, z1 >> 4)) return ''
    const column = bot.world.getColumn(x1 >> 4, z1 >> 4)
    const ids = new Uint32Array((x2 - x1) * (y2 - y1) * (z2 - z1))
    const cell = new Vec3(0, 0, 0)
    let next = 0
    for (let x = x1; x < x2; x++) {
      for (let y = y1; y < y2; y++) {
        for (let z = z1; z < z2; z++) ids[next++] = column.getBlockStateId(cell.set(x & 15, y, z & 15))
      }
    }
    return deflateSync(ids, { level: 1 }).toString('base64')
  },

  watch ({ low, high }) {
    watched = (position) => position.toArray().every((side, axis) => low[axis] <= side && side < high[axis])
    unanswered.clear()
  },

  mode ({ mode }) {
    bot.chat(`/gamemode ${mode}`)
  },

  teleport ({ position }) {
    Object.assign(status, { arrived: null, said: '' })
    bot.physicsEnabled = false // It stays where it is put.
    bot.chat(`/tp ${position.map((side) => side.toFixed(2)).join(' ')}`)
  },

  set ({ blocks }) {
    status.said = ''
    for (const [[x, y, z], block] of blocks) {
      const cell = new Vec3(x, y, z)
      // Setting a block that is there already may change nothing, and then the server sends nothing.
      if (`minecraft:${bot.blockAt(cell)?.name}` !== block.split('[')[0]) unanswered.set(String(cell), cell)
      bot.chat(`/setblock ${x} ${y} ${z} ${block}`)
    }
  },

  async click ({ item, against, face, cursor, yaw }) {
    const Item = load('prismarine-item')(bot.registry)
    if (bot.heldItem?.name !== item) {
      bot.setQuickBarSlot(0)
      const held = new Item(bot.registry.itemsByName[item].id, 1)
      bot._client.write('set_creative_slot', { slot: FIRST_HOTBAR_SLOT, item: Item.toNotch(held) })
      bot._setSlot(FIRST_HOTBAR_SLOT, held)
    }
    bot.setControlState('sneak', true) // Otherwise a click on a chest or a door would open it.
    bot._client.write('look', { yaw, pitch: 0, onGround: false, flags: { onGround: false } })
    const options = { delta: new Vec3(...cursor), forceLook: 'ignore', swingArm: 'right' }
    await bot._genericPlace({ position: new Vec3(...against) }, new Vec3(...face), options)
  }
}

parentPort.on('message', async ({ action, text }) => {
  parentPort.postMessage(JSON.stringify({ result: await actions[action](JSON.parse(text)) }))
})
