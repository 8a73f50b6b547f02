import { ownFirst } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import { isSameJson } from '../../engine/input/json.js';
import { byNameKey, nameKey, namesakes } from '../../engine/input/spelling.js';
import { newId } from '../../platform/ids.js';
import type { SheetImport } from '../sheets/sheet-format.js';
import { BotEntity } from './bot.entity.js';
import type { BotView } from './bot.shapes.js';
import { nameAfter } from './in-place.js';
import { differences, partCells, pooled, type BotRow, type PartCells } from './part-cells.js';
import type { PartKind } from './part-kind.js';
import type { PartEntity } from './part.entity.js';

/** A bot's part as it will be stored. */
export interface PlannedPart {
  kind: PartKind<object>;
  row: PartEntity;
  /** Whether it is new, or differs from the saved part with its id. */
  isChanged: boolean;
}

/** A row whose bot gets a part of its own: its numbers, laid over `base`. */
interface OwnPart {
  cells: PartCells;
  base?: PartEntity;
  name?: string;
  /** Whether `base` is the part that the row stood for, and could not change. */
  isCopy?: boolean;
}

/** Decides every bot's chassis, or weapon, so that the order of the rows makes no difference. */
export async function planParts(
  kind: PartKind<object>,
  context: SheetImport<BotView>,
): Promise<Map<BotRow, PlannedPart>> {
  const { lookup, wholeLookup, standsAlone } = context;
  const saved = standsAlone ? [] : await lookup.all<PartEntity>(kind.entity);
  return new PartPlanner(kind, context, saved, await wholeLookup.all(BotEntity)).plan();
}

class PartPlanner {
  private readonly planned = new Map<BotRow, PlannedPart>();
  private readonly byId: Map<string, PartEntity>;
  private readonly byName: Map<string, PartEntity[]>;
  private readonly botCounts = new Map<string, number>();

  constructor(
    private readonly kind: PartKind<object>,
    private readonly context: SheetImport<BotView>,
    saved: PartEntity[],
    bots: BotEntity[],
  ) {
    this.byId = new Map(saved.map((part) => [part.id, part]));
    this.byName = byNameKey(saved);
    for (const { [kind.idField]: id } of bots) {
      this.botCounts.set(id, (this.botCounts.get(id) ?? 0) + 1);
    }
  }

  plan(): Map<BotRow, PlannedPart> {
    const groups = new Map<PartEntity | string | BotRow, PartCells[]>();
    const savedOf = new Map<PartCells, PartEntity | undefined>();
    for (const bot of this.context.entrants) {
      const cells = partCells(this.kind, bot, this.context.columns);
      const saved = this.savedFor(cells);
      const key = saved ?? (cells.name === undefined ? bot : nameKey(cells.name));
      savedOf.set(cells, saved);
      groups.set(key, [...(groups.get(key) ?? []), cells]);
    }
    const own = [...groups.values()].flatMap((rows) => {
      const saved = savedOf.get(rows[0]!);
      return saved ? this.shareSaved(saved, rows) : this.shareNew(rows);
    });
    const taken = new Set([...this.planned.values()].map(({ row }) => row.id));
    for (const part of own) this.giveOwn(part, taken);
    return this.planned;
  }

  /** The bot's present part comes first, since several may have its name. */
  private savedFor(cells: PartCells): PartEntity | undefined {
    const { bot, name } = cells;
    const present = this.presentOf(bot);
    if (name === undefined || (present && nameKey(present.name) === nameKey(name))) return present;
    const named = ownFirst(namesakes(this.byName.get(nameKey(name)) ?? [], name));
    if (named.length <= 1) return named[0];
    if (this.isComplete(cells)) return named.find((part) => differences(cells, part).length === 0);
    const message = `Several saved ones are called ${quote(name)}. Rename all but one, or give all its numbers.`;
    this.context.faults.add(bot.line, this.kind.noun, message);
    return undefined;
  }

  /** A saved part changes only if all the bots that have it are among the rows, and those agree. */
  private shareSaved(saved: PartEntity, rows: PartCells[]): OwnPart[] {
    const numbers = pooled(rows);
    const holders = rows.filter(({ bot }) => this.presentOf(bot) === saved);
    const isMeant =
      saved.madeInPlace || holders.length > 1 || holders.some(({ name }) => name !== undefined);
    const mayChange =
      isMeant &&
      this.isOwn(saved) &&
      holders.length === this.botCounts.get(saved.id) &&
      rows.every((cells) => differences(cells, numbers).length === 0);
    const part = this.revised(saved, mayChange ? numbers : {});
    return rows.flatMap((cells) => {
      if (differences(cells, part.row).length > 0) return { cells, base: saved, isCopy: true };
      this.planned.set(cells.bot, part);
      return [];
    });
  }

  /** Rows that disagree are a slip, unless each is whole, as in an export of parts with one name. */
  private shareNew(rows: PartCells[]): OwnPart[] {
    const { bot: first, name } = rows[0]!;
    const base = this.presentOf(first);
    if (rows.length === 1) return [{ cells: rows[0]!, base, name }];
    const part = this.created(name!, this.kind.numbersOf(pooled(rows), base), false);
    return rows.flatMap((cells) => {
      const { bot, numbers } = cells;
      const conflicts = differences(cells, part.row).map((stat) => {
        const source = rows.find((row) => stat in row.numbers)!;
        const message = `Is ${String(numbers[stat])} here, but ${String(source.numbers[stat])} for ${quote(name!)} on line ${source.bot.line}.`;
        return { stat, message };
      });
      if (conflicts.length > 0 && rows.every((row) => this.isComplete(row))) {
        const message = `Gets a ${this.kind.noun} of its own, since ${quote(name!)} has other numbers on line ${first.line}.`;
        bot.warnings.push({ line: bot.line, message });
        return { cells, name: cells.name };
      }
      for (const { stat, message } of conflicts) this.context.faults.add(bot.line, stat, message);
      this.planned.set(bot, part);
      return [];
    });
  }

  /** A part that was made for the bot is changed where it is, unless another has it or wants it. */
  private giveOwn({ cells, base, name, isCopy }: OwnPart, taken: ReadonlySet<string>): void {
    const { bot } = cells;
    const { noun } = this.kind;
    const numbers = this.kind.numbersOf(cells.numbers, base);
    const present = this.presentOf(bot);
    const isFree =
      present?.madeInPlace &&
      this.isOwn(present) &&
      this.botCounts.get(present.id) === 1 &&
      !taken.has(present.id);
    const part = isFree
      ? this.revised(present, numbers, name)
      : this.created(name ?? nameAfter(bot.name, noun), numbers, true);
    this.planned.set(bot, part);
    if (!isCopy || part.row.id === base!.id) return;
    const message = `Gets a ${noun} of its own, since its numbers differ from those of the saved ${quote(base!.name)}.`;
    bot.warnings.push({ line: bot.line, message });
  }

  private revised(saved: PartEntity, numbers: object, name = saved.name): PlannedPart {
    const { kind } = this;
    const row = { ...saved, ...numbers, name };
    const isChanged = !isSameJson(row, saved);
    return { kind, row: isChanged ? { ...row, updatedAt: Date.now() } : row, isChanged };
  }

  private created(name: string, numbers: object, madeInPlace: boolean): PlannedPart {
    const now = Date.now();
    const { caller, ownerId } = this.context;
    const keeping = { workspaceId: caller.workspaceId, ownerId };
    const common = { id: newId(), name, metadata: null, createdAt: now, updatedAt: now };
    return {
      kind: this.kind,
      row: { ...numbers, ...common, ...keeping, madeInPlace },
      isChanged: true,
    };
  }

  private isOwn({ ownerId }: PartEntity): boolean {
    return ownerId === this.context.ownerId;
  }

  private presentOf({ current }: BotRow): PartEntity | undefined {
    return current && this.byId.get(current[this.kind.noun].id);
  }

  private isComplete({ numbers }: PartCells): boolean {
    return Object.keys(this.kind.numbersOf()).every((stat) => stat in numbers);
  }
}
