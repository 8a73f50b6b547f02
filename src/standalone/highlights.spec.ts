import { highlightsOf, playBack, playMatch, setUpMatch, transcribe } from './index.js';

async function played(game: string, matchUp: object, seed = 'highlights') {
  const replay = playMatch(await setUpMatch({ seed, game: { [game]: matchUp } }));
  const clips = highlightsOf(replay);
  const events = replay.chunks.flatMap((chunk) => chunk.events);
  const ticksOf = (type: string) =>
    events.filter((event) => event.type === type).map(({ tick }) => tick);
  return { replay, clips, events, ticksOf, keyTicks: clips.map(({ event }) => event.tick) };
}

const party = (...classes: string[]) => ({ members: classes.map((key) => ({ class: key })) });

describe('the highlights of', () => {
  it('Turbo Tag have the goals that change the lead, and half time', async () => {
    const sides = { home: { size: 5 }, away: { size: 5 }, rules: { halfSeconds: 300 } };
    const { replay, ticksOf, keyTicks } = await played('turboTag', sides);
    const leads = [...playBack(replay)].map(({ frame }) =>
      Math.sign(frame.homeScore - frame.awayScore),
    );
    const turning = ticksOf('GOAL').filter((tick) => leads[tick] !== leads[tick - 1]);

    expect(turning.length).toBeGreaterThan(0);
    expect(keyTicks).toEqual(expect.arrayContaining([...turning, ...ticksOf('HALF_ENDED')]));
  });

  it('Capture the Flag follow the flag, and end with the capture', async () => {
    const sides = { home: { size: 6 }, away: { size: 6 } };
    const { clips, ticksOf, keyTicks } = await played('captureTheFlag', sides);

    expect(keyTicks).toContain(ticksOf('FLAG_TAKEN').at(-1));
    expect(clips.at(-1)!.event.type).toBe('FLAG_CAPTURED');
  });

  it('a battle have its raise and its KABOOM, and tell a death with its blow', async () => {
    const home = party('ARCHMAGE', 'BARD', 'BARD');
    const away = party('NECROMANCER', 'FIGHTER', 'FIGHTER', 'BARD', 'BARD');
    const { replay, ticksOf, keyTicks } = await played('rpg', { home, away }, 's1');

    expect(keyTicks).toEqual(expect.arrayContaining([ticksOf('RAISE')[0], ticksOf('KABOOM')[0]]));
    expect(transcribe(replay, { highlights: true })).toMatch(/^Round \d+ .* 0 HP\. .* dies\./m);
  });

  it('a battle with abilities tell each with its effect', async () => {
    const effects = [{ type: 'HEAL', amount: 500 }];
    const mend = { name: 'Mend', target: 'ALLY', condition: 'TARGET_HURT', manaCost: 10, effects };
    const { clips } = await played('rpg', {
      home: party('MAGE', 'FIGHTER'),
      away: party('FIGHTER', 'FIGHTER', 'FIGHTER'),
      rules: { classOverrides: [{ class: 'MAGE', abilities: [], customAbilities: [mend] }] },
    });

    expect(clips.find(({ event }) => event.type === 'HEAL')!.text).toMatch(/uses Mend .* regains/);
  });

  it('a duel are hits, and no misses', async () => {
    const bot = { chassis: { health: 5 } };
    const { clips, events } = await played('battleBots', { home: bot, away: bot });

    expect(events.some(({ hit }) => hit === false)).toBe(true);
    expect(clips.pop()!.text).toMatch(/hits .* blows up\. .* wins the duel\./);
    expect(new Set(clips.map(({ event }) => event.hit))).toEqual(new Set([true]));
  });

  it('a forfeit name its cause', async () => {
    const program = { language: 'javascript', source: 'function decide() { throw new Error(); }' };
    const { clips } = await played('battleBots', { home: { program }, away: { random: true } });

    expect(clips).toMatchObject([
      { event: { type: 'PROGRAM_FAILED' }, text: expect.stringContaining('wins by forfeit') },
    ]);
  });
});
