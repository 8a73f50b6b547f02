import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { UserEntity } from '../../access/users/user.entity.js';
import { UsersService } from '../../access/users/users.service.js';
import { openFile, openGiven, type SheetFile } from '../../entrants/sheets/sheet-file.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { LeagueMembers } from '../leagues/members/league-members.service.js';
import { LeagueStore } from '../leagues/model/league-store.js';
import { MemberEntity } from '../leagues/model/league.entity.js';
import type {
  ImportAction,
  ImportedUserView,
  ImportUsersInput,
  ImportUsersOptions,
  UserImportView,
} from './class-list.shapes.js';
import { matchPeople, type KnownUser } from './match-people.js';
import { readClassList, type ClassList, type Person } from './read-class-list.js';

const NO_TOKEN = { token: null, url: null, expiresAt: null };

/** Thrown to roll back a dry run, which meets every limit that the import would. */
class Rehearsed extends Error {
  constructor(readonly report: UserImportView) {
    super('The dry run is over.');
  }
}

@Injectable()
export class ClassListsService {
  constructor(
    private readonly database: Database,
    private readonly users: UsersService,
    private readonly leagues: LeagueStore,
    private readonly members: LeagueMembers,
  ) {}

  async import(caller: Caller, input: ImportUsersInput): Promise<UserImportView> {
    return this.run(caller, await openGiven(input), input);
  }

  async importFile(
    caller: Caller,
    bytes: Buffer,
    options: ImportUsersOptions,
  ): Promise<UserImportView> {
    return this.run(caller, await openFile(bytes, options), options);
  }

  private async run(
    caller: Caller,
    file: SheetFile,
    options: ImportUsersOptions,
  ): Promise<UserImportView> {
    const list = readClassList(file);
    try {
      return await this.database.writeRepeatable(async (manager) => {
        await lockWorkspace(manager, caller.workspaceId);
        const report = await this.store(caller, list, options, manager);
        if (report.dryRun) throw new Rehearsed(report);
        return report;
      });
    } catch (error) {
      if (error instanceof Rehearsed) return error.report;
      throw error;
    }
  }

  private async store(
    caller: Caller,
    list: ClassList,
    { leagueId, expiresInSeconds, dryRun = false }: ImportUsersOptions,
    manager: EntityManager,
  ): Promise<UserImportView> {
    if (leagueId !== undefined) await this.leagues.require(caller, leagueId);
    const known = await knownUsers(manager, caller, leagueId);
    const { matches, warnings } = matchPeople(list.people, known);
    const users: ImportedUserView[] = [];
    const userIds: string[] = [];
    for (const person of list.people) {
      const { id, name, externalId, action } = await this.save(caller, person, matches.get(person));
      const { token, url, expiresAt } = dryRun
        ? NO_TOKEN
        : await this.users.createToken(caller, id, { expiresInSeconds });
      const userId = dryRun && action === 'CREATED' ? null : id;
      users.push({ row: person.line, action, userId, name, externalId, token, url, expiresAt });
      userIds.push(id);
    }
    if (leagueId !== undefined) {
      await this.leagues.change(caller, leagueId, (league) => this.members.seat(league, userIds));
    }
    const count = (wanted: ImportAction): number =>
      users.filter(({ action }) => action === wanted).length;
    return {
      dryRun,
      created: count('CREATED'),
      updated: count('UPDATED'),
      unchanged: count('UNCHANGED'),
      users,
      warnings: [...list.warnings, ...warnings]
        .sort((one, other) => one.line - other.line)
        .map(({ line, message }) => `Line ${line}: ${message}`),
    };
  }

  private async save(
    caller: Caller,
    { name, externalId }: Person,
    known: KnownUser | undefined,
  ): Promise<Omit<KnownUser, 'seat'> & { action: ImportAction }> {
    if (!known)
      return { ...(await this.users.create(caller, { name, externalId })), action: 'CREATED' };
    if (known.name === name && (externalId === undefined || known.externalId === externalId)) {
      return { ...known, action: 'UNCHANGED' };
    }
    return {
      ...(await this.users.update(caller, known.id, { name, externalId })),
      action: 'UPDATED',
    };
  }
}

/** For a list that names no league, memberships make no difference. */
async function knownUsers(
  manager: EntityManager,
  { workspaceId }: Caller,
  leagueId: string | undefined,
): Promise<KnownUser[]> {
  const memberships = manager
    .createQueryBuilder(MemberEntity, 'member')
    .select('1')
    .where('member.userId = person.id')
    .getQuery();
  const seat =
    leagueId === undefined
      ? "'NOWHERE'"
      : `CASE WHEN EXISTS (${memberships} AND "leagueId" = :leagueId) THEN 'HERE'
          WHEN EXISTS (${memberships}) THEN 'ELSEWHERE' ELSE 'NOWHERE' END`;
  return manager
    .createQueryBuilder(UserEntity, 'person')
    .select(['id', 'name', '"externalId"'])
    .addSelect(seat, 'seat')
    .where({ workspaceId })
    .setParameters({ leagueId })
    .orderBy('id')
    .getRawMany<KnownUser>();
}
