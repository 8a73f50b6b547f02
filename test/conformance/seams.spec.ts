// What every game's seam promises, whatever is ordered.
import type { Game, MatchConfig } from '../../src/engine/game.js';
import type { Field, Fields } from '../../src/engine/input/fields.js';
import { LiveMatch } from '../../src/engine/log/live-match.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { programGuide } from '../../src/engine/programs/guide.js';
import { FUEL_RULES } from '../../src/engine/programs/program.js';
import { protocolOf } from '../../src/engine/programs/protocol.js';
import { SeededRandom } from '../../src/engine/random.js';
import { Controllers } from '../../src/engine/runner.js';
import { SIDES } from '../../src/engine/side.js';
import { commandedBy, wildDecider, type Decide } from '../support/commanding.js';
import { findSubjects } from './subjects.js';

const SEED = 'seams';
const MAX_TICKS = 300;
/** The samples' dummies are no roles that the API offers. */
const DUMMY = 'RUNAWAY';

/** The paths at which a value is not what its table says. */
function misfits(fields: Fields, value: Record<string, unknown>, path = ''): string[] {
  return Object.keys({ ...fields, ...value }).flatMap((name) => {
    const [field, part] = [fields[name], value[name]];
    if (!field || part === undefined) return [path + name];
    if (part === null) return field.optional ? [] : [path + name];
    if (Array.isArray(part) !== Boolean(field.list)) return [path + name];
    return [part].flat().flatMap((item: any) => {
      if (field.shape) return misfits(field.shape.fields, item, `${path}${name}.`);
      return fits(field, item) ? [] : [path + name];
    });
  });
}

function fits({ type, choices }: Field, value: unknown): boolean {
  if (choices) return choices.includes(value as string) || value === DUMMY;
  if (type === 'integer') return Number.isInteger(value);
  if (type === 'number') return Number.isFinite(value);
  return typeof value === { text: 'string', boolean: 'boolean', json: 'object', object: '' }[type];
}

/** Plays the start of a match under any orders, and gives each sight with the frame before it. */
function sightsIn(game: Game, config: MatchConfig) {
  const wild = wildDecider(game, new SeededRandom(SEED));
  const shown: { sight: any; frame: typeof frame }[] = [];
  const watch: Decide = (sight) => (shown.push({ sight, frame }), wild(sight));
  const match = new LiveMatch(game, config, SEED, commandedBy({ HOME: watch, AWAY: watch }));
  let { frame } = match.advance();
  while (!match.result && frame.tick < MAX_TICKS) ({ frame } = match.advance());
  return shown;
}

/** Overwrites all that it is shown, but for the rules, which are the config's. */
function vandalize(value: any): void {
  for (const key of Object.keys(value)) {
    if (key === 'rules') continue;
    if (typeof value[key] === 'object' && value[key] !== null) vandalize(value[key]);
    value[key] = NaN;
  }
}

/** A plain copy of a view, whose getters no listing of keys would find. */
function readLike(model: any, view: any): unknown {
  if (typeof model !== 'object' || model === null) return view;
  if (Array.isArray(model)) return view.map((item: any, at: number) => readLike(model[at], item));
  return Object.fromEntries(
    Object.keys(model).map((key) => [key, readLike(model[key], view[key])]),
  );
}

const subjects = (await findSubjects()).filter(({ game }) => game.seam);

describe.each(subjects)('$game.id', ({ game, samples }) => {
  const configs = Object.values(samples);
  const first = configs[0]!;
  const { sight: table, fixed } = protocolOf(game);
  const matches = configs.map((config) => sightsIn(game, config));
  const hashOf = (config: MatchConfig, HOME?: Decide) =>
    recordMatch(game, config, SEED, commandedBy({ HOME })).result.logHash;

  it('shows sights that fit its table', () => {
    const sights = matches.flat().map(({ sight }) => sight);

    expect(sights.length).toBeGreaterThan(50);
    expect(new Set(sights.flatMap((sight) => misfits(table, sight)))).toEqual(new Set());
  });

  it('shows the rules that its guide lists', () => {
    const listed = programGuide(game).sight.flatMap(
      ({ path }) => /^rules\.(.*)/.exec(path)?.[1] ?? [],
    );

    expect(Object.keys(matches[0]![0]!.sight.rules).sort()).toEqual(listed.sort());
  });

  it('never changes what it calls fixed', () => {
    for (const shown of matches) {
      const versions = shown.map(({ sight }) => JSON.stringify(fixed.map((name) => sight[name])));
      expect(new Set(versions).size).toBeLessThanOrEqual(SIDES.length);
    }
  });

  it('shows each entity where the last frame has it', () => {
    const astray = matches.flat().flatMap(({ sight, frame }) =>
      Object.values<any>(sight)
        .flat()
        .filter((thing) => {
          if (!thing?.id) return false;
          const entity = frame.entities.find(({ id }) => id === thing.id);
          const { x, y } = { ...entity, ...thing };
          return !entity || !(Math.hypot(entity.x - x, entity.y - y) < 0.1);
        }),
    );

    expect(astray).toEqual([]);
  });

  it('shows a copy, so that a side that spoils it and orders nothing plays as its playbook', () => {
    expect(hashOf(first, vandalize)).toBe(hashOf(first));
  });

  it("obeys without changing the state or the playbook's orders", () => {
    const random = new SeededRandom(SEED);
    const state = game.setup(first, random);
    const controllers = new Controllers(game, null);
    const seam = game.seam!;
    const wild = wildDecider(game, random);
    const snapshot = (value: unknown) => JSON.stringify(value);
    for (let tick = 1; tick < 40 && !game.outcome(state); tick++) {
      game.begin?.(state, random, undefined);
      const given = controllers.ask(state);
      if (game.sight!(state, 'HOME')) {
        const before = snapshot([state, given]);
        const answer: any = wild({ side: 'HOME', ...seam.show(state, 'HOME') });
        seam.obey(state, 'HOME', seam.players ? answer : { '': answer }, given.home);
        expect(snapshot([state, given])).toBe(before);
      }
      game.step(state, random, undefined, given);
    }
  });

  if (game.seam!.watch) {
    it('keeps a watched view equal to what it shows', () => {
      const seam = game.seam!;
      let turns = 0;
      for (const config of configs) {
        const random = new SeededRandom(SEED);
        const state = game.setup(config, random);
        const controllers = new Controllers(game, config);
        const views: Record<string, object> = {};
        for (let tick = 1; tick < 60 && !game.outcome(state); tick++) {
          game.begin?.(state, random, undefined);
          for (const side of SIDES.filter((one) => seam.hasTurn?.(state, one) ?? true)) {
            const shown = seam.show(state, side);
            const view = (views[side] ??= seam.watch!(state, side));
            expect(JSON.stringify(readLike(shown, view))).toBe(JSON.stringify(shown));
            turns++;
          }
          game.step(state, random, undefined, controllers.ask(state));
        }
      }
      expect(turns).toBeGreaterThan(50);
    });
  }

  it('has the rules of fuel last, and plays the same from a config that lacks them', () => {
    const {
      decisionFuel: _one,
      matchFuel: _other,
      ...rules
    } = first.rules as Record<string, unknown>;

    expect(Object.keys(game.fields.rules).slice(-2)).toEqual(Object.keys(FUEL_RULES));
    expect(hashOf({ ...first, rules })).toBe(hashOf(first));
  });
});
