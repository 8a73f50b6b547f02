import * as z from 'zod';
import type { PlaybookName } from '../game.js';
import { SIDES } from '../side.js';
import type { Cell, Column } from './column.js';
import type { PackedList } from './frame-codec.js';
import type { Replay } from './match-log.js';

const count = z.int().nonnegative();
const side = z.enum(SIDES).nullable();
const deltas = z.object({ scale: z.int().positive(), deltas: z.string() });

function column<Value extends Cell>(value: z.ZodType<Value>): z.ZodType<Column<Value>> {
  const runs = z.object({ values: z.array(value), repeats: z.array(z.int().positive()) });
  const forms = value.safeParse(0).success ? [value, runs, deltas] : [value, runs];
  return z.union(forms, 'expected a column of this field’s values') as z.ZodType<Column<Value>>;
}

const numbers = column(z.number());
const strings = column(z.string());

function list<Slot>(slot: z.ZodType<Slot>): z.ZodType<PackedList<Slot>> {
  return z.object({ length: numbers, slots: z.array(slot) });
}

const packedEntity = z.object({
  id: strings,
  kind: strings,
  side: column(side),
  x: numbers,
  y: numbers,
  heading: numbers,
  activity: strings,
  stats: list(z.object({ name: strings, value: numbers, max: column(z.number().nullable()) })),
});

const event = z
  .object({ sequence: count, tick: count, type: z.string(), text: z.string() })
  .catchall(z.union([z.string(), z.number(), z.boolean(), z.null()], 'expected a scalar'));

/** A player's id, a field and an axis at most. Such a name would set an object's prototype. */
const orderPath = z
  .array(
    z.string().refine((key) => key !== '__proto__', 'expected the name of a player or a field'),
  )
  .min(1)
  .max(3);

const tracks = z.array(
  z.object({
    path: orderPath,
    given: numbers,
    values: column(z.union([z.string(), z.number(), z.boolean()])),
  }),
);

const chunk = z.object({
  firstTick: count,
  lastTick: count,
  events: z.array(event),
  frames: z.object({
    count,
    tick: numbers,
    homeScore: numbers,
    awayScore: numbers,
    entities: list(packedEntity),
  }),
  orders: z.partialRecord(z.enum(SIDES), tracks).optional(),
});

/** Loose, because a game adds its roster. */
const lineup = z.looseObject({ name: z.string(), color: z.string().nullable() });

/** Any name will do, since a replay plays back without its playbooks. */
const playbook = z.custom<PlaybookName>((name) => typeof name === 'string', 'expected a name');
const playedLineup = lineup.extend({ playbook: playbook.optional() });

const sceneEntity = z.looseObject({
  id: z.string(),
  kind: z.string(),
  side,
  name: z.string(),
  role: z.string().nullable(),
  radius: z.number(),
  abilities: z.array(z.string()).nullish(),
});

const shape = z.looseObject({
  kind: z.string(),
  form: z.enum(['RECTANGLE', 'CIRCLE']),
  side,
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

const scene = z.looseObject({
  width: z.number(),
  height: z.number(),
  unit: z.string(),
  tickSeconds: z.number().nonnegative(),
  entities: z.array(sceneEntity),
  shapes: z.array(shape),
  xAxis: z.literal('RIGHT'),
  yAxis: z.literal('DOWN'),
  home: lineup,
  away: lineup,
});

const result = z.looseObject({
  winner: side,
  reason: z.string(),
  ticks: count,
  homeScore: z.number(),
  awayScore: z.number(),
  logHash: z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 lower-case hex digits'),
  statistics: z.record(z.string(), z.looseObject({})),
});

/** The shape of a replay. What lies inside the config and the statistics is the game's affair. */
export const replaySchema: z.ZodType<Replay> = z.object({
  game: z.string(),
  rulesVersion: count,
  seed: z.string(),
  config: z.looseObject({ home: playedLineup, away: playedLineup, rules: z.unknown() }),
  scene,
  result,
  chunks: z.array(chunk).min(1),
});
