import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { isSameJson } from '../../engine/input/json.js';
import { readShape } from '../../engine/input/read-shape.js';
import { namesakes } from '../../engine/input/spelling.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { DEFAULT_TACTIC, TACTIC_NAMES } from '../../games/battle-bots/rules/tactics.js';
import type { Caller } from '../../platform/caller.js';
import { COLOR_COLUMN, colorChange, type Column } from '../sheets/column.js';
import {
  SheetFormats,
  type Described,
  type SheetEntrant,
  type SheetFormat,
  type SheetImport,
} from '../sheets/sheet-format.js';
import { CreateBotInput, type BotView } from './bot.shapes.js';
import { BotsService } from './bots.service.js';
import { partCells, type PartCells } from './part-cells.js';
import { CHASSIS, WEAPON, type PartKind } from './part-kind.js';
import type { PartView } from './part.shapes.js';
import { ChassisService, WeaponsService } from './parts.service.js';

const COLUMNS: Column[] = [
  COLOR_COLUMN,
  { name: 'tactic', type: 'text', choices: TACTIC_NAMES },
  { name: 'chassis', type: 'text' },
  { name: 'health', type: 'integer' },
  { name: 'radius', type: 'number' },
  { name: 'weapon', type: 'text' },
  { name: 'damage', type: 'integer' },
  { name: 'range', type: 'integer' },
  { name: 'accuracyPercent', type: 'integer', aliases: ['accuracy'] },
  {
    name: 'rechargeSeconds',
    type: 'integer',
    aliases: ['recharge', 'recharge s', 'recharge time'],
  },
];

/** A part that other bots have or may have, and so is stored by itself before the bot. */
interface SharedPart {
  kind: PartKind<object>;
  cells: PartCells;
  saved: PartView | undefined;
}

/** The sheet of bots: one row each, with the names and numbers of its parts. */
@Injectable()
export class BotSheet implements SheetFormat<BotView> {
  readonly game = battleBots.id;
  readonly nameColumn: Column = { name: 'bot', type: 'text', aliases: ['bot name', 'name'] };
  readonly entrantColumns = COLUMNS;
  readonly memberColumns = [];

  constructor(
    formats: SheetFormats,
    private readonly bots: BotsService,
    private readonly chassis: ChassisService,
    private readonly weapons: WeaponsService,
  ) {
    formats.register(this);
  }

  saved(caller: Caller): Promise<BotView[]> {
    return this.bots.all(caller, {});
  }

  describe({ color, tactic, chassis, weapon }: BotView): Described {
    const names = { chassis: chassis.name, weapon: weapon.name };
    const numbers = { ...CHASSIS.numbersOf(chassis), ...WEAPON.numbersOf(weapon) };
    return { values: { color: color ?? undefined, tactic, ...names, ...numbers }, members: [] };
  }

  store(
    bot: SheetEntrant,
    current: BotView | undefined,
    context: SheetImport,
  ): Promise<string | undefined> {
    const { caller, columns, faults } = context;
    return faults.check(bot.line, columnAt, async () => {
      const parts = [CHASSIS, WEAPON].map((kind) => ({
        kind,
        cells: partCells(kind, bot, context),
      }));
      const input = readShape(CreateBotInput, {
        name: bot.name,
        color: bot.values.color,
        tactic: bot.values.tactic ?? (columns.has('tactic') ? DEFAULT_TACTIC : undefined),
        ...Object.fromEntries(
          parts.map(({ kind, cells }) => [kind.noun, { name: cells.name, ...cells.numbers }]),
        ),
      });
      for (const part of await this.sharedAmong(parts, current, caller)) {
        input[part.kind.noun] = undefined;
        input[part.kind.idField] = await this.storeShared(part, caller);
      }
      if (!current) return (await this.bots.create(caller, input)).id;
      return (
        await this.bots.update(caller, current.id, {
          ...input,
          color: colorChange(input.color, columns),
        })
      ).id;
    });
  }

  /** Those that get cheaper come first, so that points can move from one part to the other. */
  private async sharedAmong(
    parts: Omit<SharedPart, 'saved'>[],
    current: BotView | undefined,
    caller: Caller,
  ): Promise<SharedPart[]> {
    const shared: SharedPart[] = [];
    for (const { kind, cells } of parts) {
      if (cells.name === undefined) continue;
      const own = namesakes<PartView>(current ? [current[kind.noun]] : [], cells.name);
      const [saved, ...twins] =
        own.length > 0
          ? own
          : namesakes<PartView>(await this.serviceOf(kind).all(caller, {}), cells.name);
      if (twins.length > 0) {
        throw InvalidInput.at(
          kind.noun,
          `Several saved ones are called ${quote(cells.name)}. Rename all but one.`,
        );
      }
      const isOwnAlone =
        !cells.isShared && (saved === undefined || (saved === own[0] && saved.madeInPlace));
      if (!isOwnAlone) shared.push({ kind, cells, saved });
    }
    const rise = ({ kind, cells, saved }: SharedPart): number =>
      kind.pointsOf(kind.numbersOf(cells.numbers, saved)) - (saved?.points ?? 0);
    return shared.sort((one, other) => rise(one) - rise(other));
  }

  private async storeShared({ kind, cells, saved }: SharedPart, caller: Caller): Promise<string> {
    const service = this.serviceOf(kind);
    if (!saved) return (await service.create(caller, { ...cells.numbers, name: cells.name! })).id;
    if (!isSameJson(kind.numbersOf(cells.numbers, saved), kind.numbersOf(saved))) {
      await service.update(caller, saved.id, cells.numbers);
    }
    return saved.id;
  }

  private serviceOf({ noun }: PartKind<object>): ChassisService | WeaponsService {
    return noun === 'chassis' ? this.chassis : this.weapons;
  }
}

/** "weapon.damage" is the column damage, and "weapon.name" the column weapon. */
function columnAt(path: string): string {
  return path === 'name' ? 'bot' : path.replace(/\.name$/, '').replace(/^\w+\./, '');
}
