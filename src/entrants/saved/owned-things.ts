import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { UserDeletions } from '../../access/users/user-deletions.js';
import type { UserEntity } from '../../access/users/user.entity.js';
import type { PublicUserView } from '../../access/users/user.shapes.js';
import { UsersService } from '../../access/users/users.service.js';
import { noSuch } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Caller } from '../../platform/caller.js';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { isId } from '../../platform/ids.js';
import { mayChange, type Owned } from '../../platform/saved-rights.js';

/** Each table of parts, with the column by which a bot has one. */
const PARTS = { chassis: 'chassisId', weapons: 'weaponId' };
/** Bots come before their parts, which is the order in which they can be deleted. */
const TABLES = ['teams', 'characters', 'character_classes', 'abilities', 'bots', 'programs'].concat(
  Object.keys(PARTS),
);

const IDS_OF_OWNER = TABLES.map(idsIn).join(' UNION ALL ');
/** A part that was made in place comes and goes with its bot, and counts with it. */
const COUNTED_IDS = TABLES.map(
  (table) => idsIn(table) + (table in PARTS ? ' AND NOT "madeInPlace"' : ''),
).join(' UNION ALL ');

/** Users by their ids. */
export type Owners = ReadonlyMap<string, PublicUserView>;

/** What holds for all of a user's saved things together: whose they are, how many, and their end. */
@Injectable()
export class OwnedThings {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly users: UsersService,
    deletions: UserDeletions,
  ) {
    deletions.listen(removeAll);
  }

  /** Whose a new thing will be. The workspace must be locked, so that the user stays. */
  async ownerOfNew(caller: Caller, wantedId: string | undefined): Promise<string | null> {
    const ownerId = wantedId ?? caller.userId;
    if (ownerId === null) return null;
    if (!mayChange(caller, { ownerId })) {
      throw new DomainError('FORBIDDEN', 'What you save is your own, so leave ownerId out.');
    }
    if (isId(ownerId) && (await this.ownersOf(caller, [{ ownerId }])).has(ownerId)) return ownerId;
    throw InvalidInput.at('ownerId', noSuch('user', ownerId));
  }

  /** The owners of many things by their ids, in one query or none. */
  async ownersOf(caller: Caller, things: readonly Owned[]): Promise<Owners> {
    const ids = [...new Set(things.flatMap(({ ownerId }) => ownerId ?? []))];
    return ids.length === 0 ? new Map() : this.users.publicViews(caller, ids);
  }

  /** The owner of each of these things that has one, whatever its kind, by the thing's id. */
  async ownersById(caller: Caller, ids: readonly string[]): Promise<Map<string, PublicUserView>> {
    const sql = TABLES.map(
      (table) =>
        `SELECT id, "ownerId" FROM ${table} WHERE id IN (:...ids) AND "ownerId" IS NOT NULL`,
    ).join(' UNION ALL ');
    const things = await this.database.read((manager) =>
      run<{ id: string; ownerId: string }[]>(manager, sql, { ids }),
    );
    const owners = await this.ownersOf(caller, things);
    return new Map(things.map(({ id, ownerId }) => [id, owners.get(ownerId)!]));
  }

  /**
   * Refuses work that takes a user past the limit, which rolls it back. One who is past a lowered
   * limit can still edit. The workspace must be locked.
   */
  async withinLimit<Value>(ownerId: string | null, work: () => Promise<Value>): Promise<Value> {
    if (ownerId === null) return work();
    const before = await this.count(ownerId);
    const value = await work();
    const { maxUserThings } = this.config;
    if ((await this.count(ownerId)) <= Math.max(before, maxUserThings)) return value;
    throw new DomainError(
      'LIMIT_REACHED',
      `A user may have ${maxUserThings} saved things, and this would make more. Delete some first.`,
    );
  }

  private async count(ownerId: string): Promise<number> {
    const sql = `SELECT COUNT(*) AS things FROM (${COUNTED_IDS}) owned`;
    const [row] = await this.database.read((manager) =>
      run<{ things: number | string }[]>(manager, sql, { ownerId }),
    );
    return Number(row!.things);
  }
}

/**
 * Only the user's own things can be built on them, so nothing is in the way.
 * Rated pairs hold no names, and stay for the sake of the rivals' ratings.
 */
async function removeAll(user: UserEntity, manager: EntityManager): Promise<void> {
  const { id, workspaceId } = user;
  const statements = [
    `DELETE FROM records WHERE "entrantId" IN (${IDS_OF_OWNER})`,
    `DELETE FROM saved_uses WHERE "userId" IN (${IDS_OF_OWNER})`,
    ...TABLES.map((table) => `DELETE FROM ${table} WHERE "ownerId" = :ownerId`),
    ...Object.entries(PARTS).map(
      ([table, column]) =>
        `DELETE FROM ${table} WHERE "workspaceId" = :workspaceId AND "madeInPlace"
         AND NOT EXISTS (SELECT 1 FROM bots WHERE bots."${column}" = ${table}.id)`,
    ),
  ];
  for (const sql of statements) await run(manager, sql, { ownerId: id, workspaceId });
}

function idsIn(table: string): string {
  return `SELECT id FROM ${table} WHERE "ownerId" = :ownerId`;
}

function run<Rows>(manager: EntityManager, sql: string, parameters: object): Promise<Rows> {
  return manager.query(...manager.dataSource.driver.escapeQueryWithParameters(sql, parameters));
}
