import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import type { Entity } from '../frame.js';
import type { LoggedEvent, Moment } from '../game.js';
import { Chunker } from './chunker.js';
import { anyFrame, anyFrames, anyNumber, word } from './frames.fixture.js';
import { logHash } from './log-hash.js';
import { plainLines } from './plain-log.fixture.js';
import { moments } from './playback.js';

const stat = { name: 'hp', value: 3, max: null };
const place = { x: 1.5, y: -0, heading: 90 };
const bot: Entity = { id: 'a', kind: 'BOT', side: 'HOME', ...place, activity: 'é', stats: [stat] };
const shot: LoggedEvent = { type: 'SHOT', tick: 1, sequence: 0, text: 'Bang!', hit: true };

function logOf(after: Entity, event = shot): Moment[] {
  return [
    { events: [], frame: { tick: 0, homeScore: 0, awayScore: 0, entities: [bot] } },
    { events: [event], frame: { tick: 1, homeScore: 2, awayScore: 0, entities: [after] } },
  ];
}

const sha256Of = (text: string) => createHash('sha256').update(text).digest('hex');

describe('logHash', () => {
  it('is the SHA-256 of the documented lines', () => {
    const lines =
      '[0,0,0,[["a","BOT","HOME",1.5,0,90,"é",[["hp",3,null]]]]]\n' +
      '{"hit":true,"sequence":0,"tick":1,"type":"SHOT"}\n' +
      '[1,2,0,[0]]\n';
    expect(logHash(logOf({ ...bot }))).toBe(sha256Of(lines));
  });

  it('is the SHA-256 of the lines that JSON.stringify gives for any log', () => {
    const scalar = fc.oneof(word, anyNumber, fc.boolean(), fc.constant(null));
    const event = fc.dictionary(word, scalar).map((fields) => ({ ...shot, ...fields }));
    fc.assert(
      fc.property(anyFrames, fc.array(fc.array(event, { maxLength: 3 })), (frames, events) => {
        const log = frames.map((frame, tick) => ({ events: events[tick] ?? [], frame }));
        expect(logHash(log)).toBe(sha256Of(plainLines(log)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('spells what a view holds now, even in objects that it has shown before', () => {
    const stats = [{ ...stat }];
    const [even, odd] = [
      { ...bot, stats },
      { ...bot, stats },
    ];
    const shown: Moment[] = [];
    function* play(): Generator<Moment> {
      for (let tick = 0; tick < 6; tick++) {
        const entity = Object.assign(tick % 2 ? odd : even, { x: tick, kind: `K${tick >> 1}` });
        stats[0]!.value = tick;
        const frame = { tick, homeScore: 0, awayScore: 0, entities: [entity] };
        shown.push(JSON.parse(JSON.stringify({ events: [], frame })));
        yield { events: [], frame };
      }
    }
    expect(logHash(play())).toBe(sha256Of(plainLines(shown)));
  });

  it.each<[string, object, object]>([
    ['a list in an event', {}, { targets: ['a', 'b'] }],
    ['an object in an event', {}, { at: { tick: 4, x: 1 } }],
    ['an undefined field of an event', {}, { hit: undefined }],
    ['no side or heading', { side: undefined, heading: undefined }, {}],
    ['a number for a text', { id: 7, activity: null }, {}],
    ['a stat that is true, and has no max', { stats: [{ name: 'hp', value: true }] }, {}],
  ])('spells %s as JSON.stringify does', (_, entity, event) => {
    const log = logOf({ ...bot, ...entity }, { ...shot, ...event });
    expect(logHash(log)).toBe(sha256Of(plainLines(log)));
  });

  it('ignores text and the order of keys', () => {
    const reworded = { hit: true, text: 'Pow!', sequence: 0, tick: 1, type: 'SHOT' };
    expect(logHash(logOf(bot, reworded))).toBe(logHash(logOf(bot)));
  });

  it('changes with every field of an entity or an event', () => {
    const changes: Partial<Entity>[] = [
      ...[{}, { id: 'b' }, { kind: 'BALL' }, { side: null }, { activity: 'e' }],
      ...[{ x: 1.6 }, { y: 1 }, { heading: 91 }, { stats: [] }, { stats: [stat, stat] }],
      ...[{ name: 'mana' }, { value: 4 }, { max: 3 }].map((part) => ({
        stats: [{ ...stat, ...part }],
      })),
    ];
    const logs = changes.map((change) => logOf({ ...bot, ...change }));
    logs.push(logOf(bot, { ...shot, hit: 'true' }), logOf(bot, { ...shot, damage: null }));
    expect(new Set(logs.map(logHash)).size).toBe(logs.length);
  });

  it('is the same before and after packing, wherever the chunks are cut', () => {
    fc.assert(
      fc.property(fc.array(anyFrame), fc.nat(10), (frames, cut) => {
        const log = frames.map((frame, tick) => ({ events: [], frame: { ...frame, tick } }));
        const chunks = [log.slice(0, cut), log.slice(cut)].flatMap((part) => {
          const chunker = new Chunker();
          part.forEach((moment) => chunker.add(moment));
          return chunker.finish();
        });
        expect(logHash(moments(chunks))).toBe(logHash(log));
      }),
      { seed: 1 },
    );
  });

  it('covers the middle of a long log', () => {
    const { chunks, result } = toyReplay(toyConfig(3, 600));
    const log = [...moments(chunks)];
    log[300]!.frame.awayScore++;
    expect(logHash(log)).not.toBe(result.logHash);
  });
});
