import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { choosePart } from '../../games/battle-bots/parts.js';
import { checkPoints, pointsOf } from '../../games/battle-bots/rules/build.js';
import { DEFAULT_TACTIC } from '../../games/battle-bots/rules/tactics.js';
import type { Caller } from '../../platform/caller.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { whereReadable } from '../../platform/saved-rights.js';
import type { Owners } from '../saved/owned-things.js';
import { playbookAfter } from '../saved/saved-playbook.js';
import { programAfter } from '../saved/saved-program.js';
import { SavedService, savedView, type Draft, type Keeping } from '../saved/saved.service.js';
import type { UpdateCondition } from '../saved/saved.shapes.js';
import { BotEntity, findWithParts } from './bot.entity.js';
import type { BotFilter, BotView, UpdateBotInput } from './bot.shapes.js';
import { discardIfOrphaned, storePart } from './in-place.js';
import { CHASSIS, partView, WEAPON } from './part-kind.js';

@Injectable()
export class BotsService extends SavedService<BotEntity, BotView, UpdateBotInput, BotFilter> {
  protected readonly noun = 'bot';
  protected readonly entity = BotEntity;
  protected readonly keepsRecord = true;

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

  protected async draft(
    input: UpdateBotInput,
    current: BotEntity | null,
    lookup: SavedLookup,
    { workspaceId, ownerId }: Keeping,
  ): Promise<Draft<BotEntity>> {
    const chassis = await choosePart(CHASSIS, input, lookup, current?.chassisId);
    const weapon = await choosePart(WEAPON, input, lookup, current?.weaponId);
    refuseIfAny(checkPoints({ chassis: chassis.numbers, weapon: weapon.numbers }));
    const programId = await programAfter(battleBots.id, input, current, lookup);
    const playbook = playbookAfter(battleBots, input, current);

    const bot = {
      name: input.name ?? current!.name,
      workspaceId,
      ownerId,
      chassisId: current?.chassisId,
      weaponId: current?.weaponId,
    };
    const partIds = await this.database.write(async (manager) => ({
      chassisId: await storePart(manager, CHASSIS, chassis, bot, input.ownChassis),
      weaponId: await storePart(manager, WEAPON, weapon, bot, input.ownWeapon),
    }));
    const tactic = input.tactic ?? current?.tactic ?? DEFAULT_TACTIC;
    const color = input.color === undefined ? (current?.color ?? null) : input.color;
    const uses = Object.values(partIds).concat(programId ?? []);
    return { columns: { tactic, color, programId, playbook, ...partIds }, uses };
  }

  /** A bot that was deleted since its row was read is left out. */
  protected async present(rows: BotEntity[], owners: Owners): Promise<BotView[]> {
    const ids = rows.map(({ id }) => id);
    const found = await this.database.read((manager) => findWithParts(manager, { id: In(ids) }));
    const bots = new Map(found.map((bot) => [bot.id, bot]));
    const recordOf = await this.records.of(rows);
    return ids
      .flatMap((id) => bots.get(id) ?? [])
      .map((bot) => {
        const record = recordOf(bot.id);
        return {
          ...savedView(bot, owners),
          color: bot.color,
          tactic: bot.tactic,
          programId: bot.programId,
          playbook: bot.playbook ?? DEFAULT_PLAYBOOK,
          chassis: partView(CHASSIS, bot.chassis, owners),
          weapon: partView(WEAPON, bot.weapon, owners),
          points: pointsOf(bot),
          record,
          victories: record.won,
          defeats: record.lost,
        };
      });
  }

  protected override narrow(
    query: SelectQueryBuilder<BotEntity>,
    filter: BotFilter,
    caller: Caller,
  ): void {
    super.narrow(query, filter, caller);
    const { chassisId, weaponId } = filter;
    // Which parts another user's bot has is withheld, and a filter must not tell it.
    const readable = whereReadable(caller);
    if (chassisId !== undefined) query.andWhere({ ...readable, chassisId });
    if (weaponId !== undefined) query.andWhere({ ...readable, weaponId });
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
