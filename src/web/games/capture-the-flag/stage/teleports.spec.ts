import { jumpingFlags } from './teleports.js';

const frame = (playerX: number, flagX: number): any => ({
  entities: [
    { id: 'home-0', kind: 'player', x: playerX, y: 9 },
    { id: 'flag-away', kind: 'flag', x: flagX, y: 9 },
  ],
});

test.each([
  ['carried', frame(300, 300), frame(296, 296), []],
  ['returned to its base', frame(300, 300), frame(296, 760), ['flag-away']],
  ['picked up', frame(745, 760), frame(749, 749), ['flag-away']],
])('whether a flag jumps when it is %s', (_how, before, after, jumping) => {
  expect(jumpingFlags(before, after)).toEqual(jumping);
});
