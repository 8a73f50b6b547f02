import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../../access/authenticator.js';
import { hashSecret, LINK_PREFIX, newSecret } from '../../../access/keys/secrets.js';
import { callerIn, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { PublicUrl } from '../../../platform/http/public-url.js';
import { LeagueStore } from '../model/league-store.js';
import { LeagueLinkEntity } from '../model/league.entity.js';
import type { LeagueShareView, LeagueSharingView } from '../model/league.shapes.js';

const MAX_LINKS_PER_LEAGUE = 1000;

@Injectable()
export class LeagueLinks {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly publicUrl: PublicUrl,
    authenticator: Authenticator,
  ) {
    authenticator.findLinksWith(async (hash) => {
      const link = await database.read((manager) => manager.findOneBy(LeagueLinkEntity, { hash }));
      return link && callerIn(link.workspaceId, ['LINK'], { sharedLeagueId: link.leagueId });
    });
  }

  share(caller: Caller, leagueId: string): Promise<LeagueShareView> {
    return this.store.change(caller, leagueId, async ({ workspaceId }, manager) => {
      if ((await manager.countBy(LeagueLinkEntity, { leagueId })) >= MAX_LINKS_PER_LEAGUE) {
        const message = `A league can have ${MAX_LINKS_PER_LEAGUE} links. Revoke its links first.`;
        throw new DomainError('LIMIT_REACHED', message);
      }
      const token = newSecret(LINK_PREFIX);
      const link = { hash: hashSecret(token), leagueId, workspaceId, createdAt: Date.now() };
      await manager.insert(LeagueLinkEntity, link);
      return { leagueId, token, url: this.publicUrl.of(`/leagues/${leagueId}?token=${token}`) };
    });
  }

  sharing(caller: Caller, leagueId: string): Promise<LeagueSharingView> {
    return this.database.read(async (manager) => {
      await this.store.require(caller, leagueId);
      return { leagueId, liveLinks: await manager.countBy(LeagueLinkEntity, { leagueId }) };
    });
  }

  unshare(caller: Caller, leagueId: string): Promise<string> {
    return this.store.change(caller, leagueId, async (_league, manager) => {
      await manager.delete(LeagueLinkEntity, { leagueId });
      return leagueId;
    });
  }
}
