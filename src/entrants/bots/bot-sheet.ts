import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { isSameJson } from '../../engine/input/json.js';
import { readShape } from '../../engine/input/read-shape.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { DEFAULT_TACTIC, TACTIC_NAMES } from '../../games/battle-bots/rules/tactics.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import {
  COLOR_COLUMN,
  colorAfter,
  PLAYBOOK_COLUMN,
  playbookCell,
  type Column,
} from '../sheets/column.js';
import { PROGRAM_COLUMNS, programCells, programIdAfter } from '../sheets/program-cells.js';
import {
  SheetFormats,
  type Described,
  type SheetFormat,
  type SheetImport,
  type SheetStore,
} from '../sheets/sheet-format.js';
import { CreateBotInput, type BotView } from './bot.shapes.js';
import { BotsService } from './bots.service.js';
import type { BotRow } from './part-cells.js';
import { CHASSIS, WEAPON } from './part-kind.js';
import { planParts, type PlannedPart } from './part-plan.js';
import type { PartEntity } from './part.entity.js';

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
  ...PROGRAM_COLUMNS,
  PLAYBOOK_COLUMN,
];

/** The sheet of bots: one row each, with the names and numbers of its parts. */
@Injectable()
export class BotSheet implements SheetFormat<BotView> {
  readonly game = battleBots.id;
  readonly nameColumn: Column = { name: 'bot', type: 'text', aliases: ['bot name', 'name'] };
  readonly entrantColumns = COLUMNS;
  readonly memberColumns = [];

  constructor(
    formats: SheetFormats,
    private readonly database: Database,
    private readonly bots: BotsService,
  ) {
    formats.register(this);
  }

  saved(caller: Caller): Promise<BotView[]> {
    return this.bots.allReadable(caller, {});
  }

  async describe(bot: BotView, lookup: SavedLookup): Promise<Described> {
    const { color, tactic, chassis, weapon, programId, playbook } = bot;
    const values = {
      color: color ?? undefined,
      tactic,
      chassis: chassis.name,
      ...CHASSIS.numbersOf(chassis),
      weapon: weapon.name,
      ...WEAPON.numbersOf(weapon),
      ...(await programCells(programId, lookup)),
      playbook,
    };
    return { values, members: [] };
  }

  async prepare(context: SheetImport<BotView>): Promise<SheetStore<BotView>> {
    const chassis = await planParts(CHASSIS, context);
    const weapons = await planParts(WEAPON, context);
    return {
      save: (bot) =>
        context.faults.check(bot.line, columnAt, () =>
          this.store(bot, [chassis.get(bot)!, weapons.get(bot)!], context),
        ),
    };
  }

  /** Both parts are written before the bot's points are checked, so points can move between them. */
  private async store(bot: BotRow, parts: PlannedPart[], context: SheetImport): Promise<BotView> {
    const { name, values, current } = bot;
    const { caller, columns } = context;
    const programId = await programIdAfter(this.game, bot, context);
    const { chassis, weapon, ...input } = readShape(CreateBotInput, {
      name,
      color: values.color,
      programId,
      playbook: playbookCell(current?.playbook, values.playbook, columns),
      tactic: values.tactic ?? (columns.has('tactic') ? DEFAULT_TACTIC : current?.tactic),
      ...Object.fromEntries(
        parts.map(({ kind, row }) => [
          kind.noun,
          { name: values[kind.noun], ...kind.numbersOf(row) },
        ]),
      ),
    });
    const color = colorAfter(current?.color ?? null, input.color, columns);
    const isSame =
      current?.programId === programId &&
      current.playbook === input.playbook &&
      isSameJson([current.name, current.color, current.tactic], [name, color, input.tactic]) &&
      parts.every(({ kind, row, isChanged }) => !isChanged && row.id === current[kind.noun].id);
    if (isSame) return current;

    for (const { kind, row, isChanged } of parts) {
      await this.database.write(async (manager) => {
        // Even a saved part may have to be put back: it goes when an earlier row's bot leaves it.
        if (isChanged || !(await manager.existsBy<PartEntity>(kind.entity, { id: row.id })))
          await manager.upsert<PartEntity>(kind.entity, row, ['id']);
      });
      input[kind.idField] = row.id;
    }
    if (!current) return this.bots.create(caller, input);
    return this.bots.update(caller, current.id, { ...input, color, programId });
  }
}

/** "weapon.damage" is the column damage, and "weapon.name" the column weapon. */
function columnAt(path: string): string {
  return path === 'name' ? 'bot' : path.replace(/\.name$/, '').replace(/^\w+\./, '');
}
