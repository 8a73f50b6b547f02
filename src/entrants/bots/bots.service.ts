import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { choosePart } from '../../games/battle-bots/parts.js';
import { checkPoints, pointsOf } from '../../games/battle-bots/rules/build.js';
import { DEFAULT_TACTIC } from '../../games/battle-bots/rules/tactics.js';
import type { Caller } from '../../platform/caller.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { programAfter } from '../saved/saved-program.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import type { UpdateCondition } from '../saved/saved.shapes.js';
import { BotEntity, findWithParts } from './bot.entity.js';
import type { BotFilter, BotView, CreateBotInput, UpdateBotInput } from './bot.shapes.js';
import { discardIfOrphaned, storePart } from './in-place.js';
import { CHASSIS, partView, WEAPON } from './part-kind.js';

/** A part that is made in place needs the workspace, which a new bot has no row to tell. */
type BotChanges = UpdateBotInput & { workspaceId?: string };

@Injectable()
export class BotsService extends SavedService<BotEntity, BotView, BotChanges, BotFilter> {
  protected readonly noun = 'bot';
  protected readonly entity = BotEntity;
  protected readonly keepsRecord = true;

  override create(caller: Caller, input: CreateBotInput): Promise<BotView> {
    return super.create(caller, Object.assign({}, input, { workspaceId: caller.workspaceId }));
  }

  override update(
    caller: Caller,
    id: string,
    input: UpdateBotInput,
    condition?: UpdateCondition,
  ): Promise<BotView> {
    return this.leavingNoOrphans(caller, id, () => super.update(caller, id, input, condition));
  }

  override delete(caller: Caller, id: string): Promise<string> {
    return this.leavingNoOrphans(caller, id, () => super.delete(caller, id));
  }

  override async get(caller: Caller, id: string): Promise<BotView> {
    const [bot] = await this.present([await this.require(caller, id)]);
    if (!bot) throw notFound(this.noun, id);
    return bot;
  }

  protected async draft(
    input: BotChanges,
    current: BotEntity | null,
    lookup: SavedLookup,
  ): Promise<Draft<BotEntity>> {
    const chassis = await choosePart(CHASSIS, input, lookup, current?.chassisId);
    const weapon = await choosePart(WEAPON, input, lookup, current?.weaponId);
    refuseIfAny(checkPoints({ chassis: chassis.numbers, weapon: weapon.numbers }));
    const programId = await programAfter(battleBots.id, input, current, lookup);

    const owner = {
      name: input.name ?? current!.name,
      workspaceId: input.workspaceId ?? current!.workspaceId,
      chassisId: current?.chassisId,
      weaponId: current?.weaponId,
    };
    const partIds = await this.database.write(async (manager) => ({
      chassisId: await storePart(manager, CHASSIS, chassis, owner, input.ownChassis),
      weaponId: await storePart(manager, WEAPON, weapon, owner, input.ownWeapon),
    }));
    const tactic = input.tactic ?? current?.tactic ?? DEFAULT_TACTIC;
    const color = input.color === undefined ? (current?.color ?? null) : input.color;
    const uses = Object.values(partIds).concat(programId ?? []);
    return { columns: { tactic, color, programId, ...partIds }, uses };
  }

  /** A bot that was deleted since its row was read is left out. */
  protected async present(rows: BotEntity[]): Promise<BotView[]> {
    const ids = rows.map(({ id }) => id);
    const found = await this.database.read((manager) => findWithParts(manager, { id: In(ids) }));
    const bots = new Map(found.map((bot) => [bot.id, bot]));
    const recordOf = await this.records.of(rows);
    return ids
      .flatMap((id) => bots.get(id) ?? [])
      .map((bot) => {
        const record = recordOf(bot.id);
        return {
          ...savedView(bot),
          color: bot.color,
          tactic: bot.tactic,
          programId: bot.programId,
          chassis: partView(CHASSIS, bot.chassis),
          weapon: partView(WEAPON, bot.weapon),
          points: pointsOf(bot),
          record,
          victories: record.won,
          defeats: record.lost,
        };
      });
  }

  protected override narrow(query: SelectQueryBuilder<BotEntity>, filter: BotFilter): void {
    super.narrow(query, filter);
    const { chassisId, weaponId } = filter;
    if (chassisId !== undefined) query.andWhere({ chassisId });
    if (weaponId !== undefined) query.andWhere({ weaponId });
  }

  private leavingNoOrphans<Value>(
    caller: Caller,
    id: string,
    edit: () => Promise<Value>,
  ): Promise<Value> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      const { chassisId, weaponId } = await this.require(caller, id);
      const value = await edit();
      await discardIfOrphaned(manager, CHASSIS, chassisId);
      await discardIfOrphaned(manager, WEAPON, weaponId);
      return value;
    });
  }
}
