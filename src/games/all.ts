// A line here registers a game. Keep them in alphabetical order.
export { battleBots } from './battle-bots/game.js';
export { captureTheFlag } from './capture-the-flag/game.js';
export { rpg } from './rpg/game.js';
export { turboTag } from './turbo-tag/game.js';
