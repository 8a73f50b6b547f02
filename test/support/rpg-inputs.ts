/** A side given in place, from class names. */
export function party(...classes: string[]) {
  return { members: classes.map((name) => ({ class: name })) };
}

export function rpgMatch(home: object, away: object, rules?: object, extra: object = {}) {
  return { game: { rpg: { home, away, rules } }, ...extra };
}

export function rpgTeam(name: string, roster: object) {
  return { name, game: { rpg: roster } };
}

/** The first request of the README. */
export const DEMO_MATCH = rpgMatch(
  party('FIGHTER', 'FIGHTER', 'MAGE'),
  { random: true },
  undefined,
  {
    seed: 'demo',
  },
);

/** 10,000 ticks of many Bards: a match that is still running when the next request arrives. */
export function slowMatch(bardsPerSide = 30) {
  const choir = party(...Array<string>(bardsPerSide).fill('BARD'));
  return rpgMatch(choir, choir);
}
