import { Injectable } from '@nestjs/common';
import { UsersService } from '../../../access/users/users.service.js';
import { quote } from '../../../engine/input/fault.js';
import { InvalidInput } from '../../../engine/input/invalid-input.js';
import { callerIn } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import type { Identified } from '../../../platform/http/caller.decorator.js';
import { PerMinute } from '../../../platform/per-minute.js';
import { readJoinCode } from '../model/join-code.js';
import { LeagueStore } from '../model/league-store.js';
import { LeagueEntity, MemberEntity, statusOf } from '../model/league.entity.js';
import type { InvitationView } from '../model/league.shapes.js';
import type { AdmissionView, JoinInput } from '../model/member.shapes.js';
import { LeagueMembers } from './league-members.service.js';

const WRONG_CODES_PER_MINUTE = 30;
/** Whoever joins by a code has no other way in, so it must outlast a school year. */
const TOKEN_LIFE = { expiresInSeconds: 365 * 86_400 };

/** All that a join code lets anyone do, with no key. */
@Injectable()
export class Joining {
  /** Only wrong codes count, so a whole class can join from one address. */
  private readonly guesses = new PerMinute(
    WRONG_CODES_PER_MINUTE,
    'Too many wrong join codes came from this address. Try again in a minute.',
  );

  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly users: UsersService,
    private readonly members: LeagueMembers,
  ) {}

  async invitation(identity: Identified, joinCode: string): Promise<InvitationView> {
    const league = await this.leagueOf(identity, joinCode);
    const { id: leagueId, name, game } = league;
    return { leagueId, name, game, status: statusOf(league), isFull: isFull(league) };
  }

  async join(identity: Identified, { joinCode, name }: JoinInput): Promise<AdmissionView> {
    const found = await this.leagueOf(identity, joinCode);
    const { id: leagueId, workspaceId } = found;
    const host = callerIn(workspaceId, ['MANAGE']);
    const { caller } = identity;
    const userId = caller?.workspaceId === workspaceId ? caller.userId : null;
    if (userId === null && name === undefined) throw InvalidInput.at('name', 'Is required.');

    return this.store.change(host, leagueId, async (league, manager) => {
      if (league.joinCode !== found.joinCode) throw unknownCode();
      const known = userId === null ? null : await this.users.get(host, userId);
      const signedIn = { leagueId, token: null, expiresAt: null };
      if (known && (await manager.existsBy(MemberEntity, { leagueId, userId: known.id }))) {
        return { ...signedIn, user: known };
      }
      if (isFull(league)) {
        throw new DomainError(
          'LIMIT_REACHED',
          `This code has admitted all that it may. Ask whoever runs ${quote(league.name)}.`,
        );
      }
      const user = known ?? (await this.users.create(host, { name: name! }));
      await this.members.seat(league, [user.id]);
      await manager.update(LeagueEntity, leagueId, { joinCount: league.joinCount + 1 });
      if (known) return { ...signedIn, user };
      const { token, expiresAt } = await this.users.createToken(host, user.id, TOKEN_LIFE);
      return { leagueId, user, token, expiresAt };
    });
  }

  /** The limit comes after the look-up, so that guesses sent all at once cannot slip under it. */
  private async leagueOf({ address = '' }: Identified, typed: string): Promise<LeagueEntity> {
    const joinCode = readJoinCode(typed);
    const league =
      joinCode !== null &&
      (await this.database.read((manager) => manager.findOneBy(LeagueEntity, { joinCode })));
    if (!league) {
      await this.guesses.count(address);
      throw unknownCode();
    }
    // Or a guesser who is being refused would still learn of a hit.
    await this.guesses.requireRoom(address);
    return league;
  }
}

function isFull({ joinCount, joinLimit }: LeagueEntity): boolean {
  return joinCount >= joinLimit;
}

function unknownCode(): DomainError {
  const message = 'No league has this join code. It may have been replaced or turned off.';
  return new DomainError('NOT_FOUND', message, [{ path: 'joinCode', message }]);
}
