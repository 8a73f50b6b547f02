import { wordFault } from './fault-wording.js';

const PLACES = [
  { path: 'game.rpg.home', label: 'rules.gold $& Co' },
  { path: 'game.rpg.rules.exactGold', label: 'Allow unspent gold', isInverse: true },
  { path: 'top', label: 'Builds to rank' },
];

test.each([
  'Unknown class "rules.gold \\" entrants[1]".',
  'iRobot v1.top cannot play at the top: set it aside.',
])("users' text and plain words stay as they are: %s", (message) => {
  expect(wordFault({ path: '', message }, PLACES)).toBe(message);
});

test.each([
  ['game.rpg.home.members[1].name', '', 'rules.gold $& Co, 2nd member, Name: Bad.'],
  ['game.rpg.home.members[10]', 'game.rpg.home', '11th member: Bad.'],
  ['game.rpg.rules.classes[2]', '', '3rd class: Bad.'],
  ['game.rpg.home.id', 'game.rpg.home', 'Bad.'],
])('a fault of %s, shown at "%s", says what it is about', (path, shownAt, expected) => {
  expect(wordFault({ path, message: 'Bad.' }, PLACES, shownAt)).toBe(expected);
});

test.each([
  ['Needs rules.exactGold to be false.', 'Needs “Allow unspent gold” to be on.'],
  ['Raise rules.maxPoints, or lower top.', 'Raise “Max points”, or lower “Builds to rank”.'],
  ['game.rpg.rules.classOverrides[0].mana: Too low.', 'Mana: Too low.'],
])('%s', (message, expected) => {
  expect(wordFault({ path: '', message }, PLACES)).toBe(expected);
});
