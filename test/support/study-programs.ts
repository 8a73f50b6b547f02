/** Stands in each source below, and must come back in no answer. */
export const MARKER = 'private-marker';

export const javascript = (source: string) => ({
  language: 'javascript',
  source: `${source}\n// ${MARKER}`,
});

export const IDLE = javascript('function decide() {}');
export const CRASHING = javascript('function decide() { throw new Error("Oops") }');
/** For BattleBots. */
export const PACIFIST = javascript('function decide() { return { fire: false } }');
/** For BattleBots. Its matches depend on its own random numbers, and on its memory. */
export const WANDERER = {
  language: 'python',
  source: `import random  # ${MARKER}
ticks = 0
def decide(sight):
    global ticks
    ticks += 1
    assert ticks == sight["tick"]
    return {"face": sight["enemy"], "drive": random.random(), "fire": random.random() < 0.5}
`,
};

export const duel = (home: object, away: object = {}, more: object = {}) => ({
  seed: 's',
  game: { battleBots: { home, away } },
  ...more,
});
