async function build(bot) {
  for (let y = 0; y < 3; y++) await placeItem(bot, "stone", bot.entity.position.offset(1, y, 0));
  
}