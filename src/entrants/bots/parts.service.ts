import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { isSameJson } from '../../engine/input/json.js';
import type { PartChanges } from '../../games/battle-bots/parts.js';
import {
  itemisePoints,
  MAX_POINTS,
  pointsOf,
  type Chassis,
  type Weapon,
} from '../../games/battle-bots/rules/build.js';
import type { Owners } from '../saved/owned-things.js';
import { SavedService, timeOfEdit, type Draft } from '../saved/saved.service.js';
import { BotEntity, findWithParts, type BotWithParts } from './bot.entity.js';
import { CHASSIS, partView, WEAPON, type PartKind } from './part-kind.js';
import type { PartRow } from './part.entity.js';
import type { PartView } from './part.shapes.js';

abstract class PartsService<Numbers extends object> extends SavedService<
  PartRow<Numbers>,
  PartView & Numbers,
  PartChanges<Numbers>
> {
  protected abstract readonly kind: PartKind<Numbers>;
  protected readonly keepsRecord = false;

  protected async draft(
    input: PartChanges<Numbers>,
    current: PartRow<Numbers> | null,
  ): Promise<Draft<PartRow<Numbers>>> {
    const numbers = this.kind.numbersOf(input, current ?? undefined);
    if (current && !isSameJson(numbers, this.kind.numbersOf(current))) {
      await this.passOnToBots(current.id, numbers);
    }
    const columns = { ...numbers, madeInPlace: false } as PartRow<Numbers>;
    return { columns, uses: [] };
  }

  protected present(rows: PartRow<Numbers>[], owners: Owners): (PartView & Numbers)[] {
    return rows.map((row) => partView(this.kind, row, owners));
  }

  /** New numbers are an edit of each bot that has the part. */
  private passOnToBots(partId: string, numbers: Numbers): Promise<void> {
    const havingIt = { [this.kind.idField]: partId };
    return this.database.write(async (manager) => {
      const bots = await findWithParts(manager, havingIt);
      this.refuseIfAnyOverspends(bots, numbers);
      await manager.update(BotEntity, havingIt, { updatedAt: timeOfEdit(bots) });
    });
  }

  private refuseIfAnyOverspends(bots: BotWithParts[], numbers: Numbers): void {
    const { noun } = this.kind;
    refuseIfAny(
      bots
        .map((bot) => ({ ...bot, [noun]: numbers }))
        .filter((bot) => pointsOf(bot) > MAX_POINTS)
        .map((bot) => ({
          path: '',
          message:
            `The bot ${quote(bot.name)} (${bot.id}) has this ${noun}, and may spend at most ` +
            `${MAX_POINTS} points. It would spend ${itemisePoints(bot)}.`,
        })),
    );
  }
}

@Injectable()
export class ChassisService extends PartsService<Chassis> {
  protected readonly kind = CHASSIS;
  protected readonly noun = CHASSIS.noun;
  protected readonly entity = CHASSIS.entity;
}

@Injectable()
export class WeaponsService extends PartsService<Weapon> {
  protected readonly kind = WEAPON;
  protected readonly noun = WEAPON.noun;
  protected readonly entity = WEAPON.entity;
}
