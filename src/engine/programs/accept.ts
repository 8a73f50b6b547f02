// Checks what a program answers. It runs in every tick, where `readShape` would cost more than the play.
import { clamp, roundTo, type Point } from '../geometry.js';
import { joinPath, quote } from '../input/fault.js';
import type { Field } from '../input/fields.js';
import { isRecord } from '../input/json.js';
import { listNames } from '../input/read-shape.js';
import { ProgramFailure } from './sandbox.js';
import type { Seam } from './seam.js';

/** Far beyond any field, and small enough to pack well. */
const FARTHEST = 100_000;
const STEPS_PER_NUMBER = 100;

type Orders = Record<string, unknown>;

/** Reads the answers of one match. What it accepts holds no text of the user's own. */
export class OrderReader {
  constructor(
    private readonly seam: Seam,
    private readonly entityIds: ReadonlySet<string>,
  ) {}

  /**
   * A rounded copy, without what is empty, or null if nothing is left. Reading that copy again
   * changes nothing. `players` are those who take an order each, in a game that has such.
   */
  accept(answer: unknown, players?: readonly { readonly id: string }[]): object | null {
    if (answer === null || answer === undefined) return null;
    if (!players) return this.readOrder(answer, '');
    if (!isRecord(answer)) throw notA('an object with an order for each player id', answer, '');

    let accepted: Orders | null = null;
    for (const id of Object.keys(answer)) {
      if (!players.some((player) => player.id === id)) throw notOurs(id, players);
      const order = this.readOrder(answer[id], id);
      if (order) (accepted ??= {})[id] = order;
    }
    return accepted;
  }

  private readOrder(given: unknown, player: string): Orders | null {
    if (given === null || given === undefined) return null;
    const fields = this.seam.order;
    if (!isRecord(given)) throw notA(`an object with any of ${listNames(fields)}`, given, player);

    let order: Orders | null = null;
    for (const name of Object.keys(given)) {
      if (!Object.hasOwn(fields, name)) {
        throw malformed(player, `has no field ${quote(name)}. Its fields are ${listNames(fields)}`);
      }
      const value = given[name];
      if (value === null || value === undefined) continue;
      (order ??= {})[name] = this.readValue(fields[name]!, value, player, name);
    }
    return order;
  }

  private readValue(field: Field, value: unknown, player: string, name: string): unknown {
    const { type, choices } = field;
    if (type === 'object') return this.readPoint(value, player, name);
    if (type === 'boolean') {
      if (typeof value === 'boolean') return value;
      throw notA('true or false', value, player, name);
    }
    if (type !== 'text') {
      if (!isFiniteNumber(value)) throw notA('a number', value, player, name);
      return roundTo(clamp(value, field.min!, field.max!), STEPS_PER_NUMBER) + 0;
    }
    if (choices ? choices.includes(value as string) : this.entityIds.has(value as string)) {
      return value;
    }
    throw notA(
      choices ? `one of ${choices.join(', ')}` : 'an id from the sight',
      value,
      player,
      name,
    );
  }

  private readPoint(value: unknown, player: string, name: string): Point {
    if (!isRecord(value)) throw notA('a point, with x and y', value, player, name);
    const { x, y } = value;
    if (!isFiniteNumber(x)) throw notA('a number', x, player, name, 'x');
    if (!isFiniteNumber(y)) throw notA('a number', y, player, name, 'y');
    // A point that is too far is drawn in along its direction. Adding 0 drops the sign of −0.
    const scale = FARTHEST / Math.max(FARTHEST, Math.abs(x), Math.abs(y));
    const steps = this.seam.stepsPerUnit;
    return { x: roundTo(x * scale, steps) + 0, y: roundTo(y * scale, steps) + 0 };
  }
}

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

function notOurs(id: string, players: readonly { readonly id: string }[]): ProgramFailure {
  const ids = players.map((player) => player.id).join(', ');
  const message = `There is an order for ${quote(id)}, which is not the id of one of your players: ${ids}.`;
  return new ProgramFailure('MALFORMED_ORDER', message);
}

function notA(wanted: string, value: unknown, player: string, ...path: string[]): ProgramFailure {
  const fault = `must be ${wanted}, but is ${describe(value)}`;
  return malformed(player, fault, joinPath(...path));
}

function malformed(player: string, fault: string, path = ''): ProgramFailure {
  const whole = player === '' ? 'the answer' : `the order for ${player}`;
  const subject = path === '' ? `T${whole.slice(1)}` : `In ${whole}, ${path}`;
  return new ProgramFailure('MALFORMED_ORDER', `${subject} ${fault}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === null || value === undefined) return 'missing';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
