import { Injectable } from '@nestjs/common';
import { dateOrNull } from '../../../platform/database/columns.js';
import { PublicUrl } from '../../../platform/http/public-url.js';
import { Outbox } from '../../../runs/webhooks/outbox.js';
import { entryView } from './entry.shapes.js';
import type { EntryEntity, LeagueEntity } from './league.entity.js';

const TYPES = {
  accepted: 'league.entry.accepted',
  refused: 'league.entry.refused',
  closed: 'league.closed',
  completed: 'league.completed',
};

/**
 * A league's webhooks, each written in the open transaction. They name a user by id alone, since a
 * delivery outlives the user.
 */
@Injectable()
export class LeagueEvents {
  constructor(
    private readonly outbox: Outbox,
    private readonly publicUrl: PublicUrl,
  ) {
    outbox.offer(Object.values(TYPES));
  }

  entered({ workspaceId, game }: LeagueEntity, entry: EntryEntity): Promise<void> {
    const { entrant: _bulk, ...data } = entryView(entry, game);
    const type = entry.status === 'REFUSED' ? TYPES.refused : TYPES.accepted;
    return this.outbox.publish(workspaceId, type, data);
  }

  closed(league: LeagueEntity): Promise<void> {
    return this.outbox.publish(league.workspaceId, TYPES.closed, this.dataOf(league));
  }

  completed(league: LeagueEntity, winnerId: string | null): Promise<void> {
    const data = { ...this.dataOf(league), finalId: league.finalId, winnerId };
    return this.outbox.publish(league.workspaceId, TYPES.completed, data);
  }

  private dataOf({ id, name, game, status, closesAt, metadata }: LeagueEntity): object {
    const viewerUrl = this.publicUrl.of(`/leagues/${id}`);
    return { id, name, game, status, closesAt: dateOrNull(closesAt), metadata, viewerUrl };
  }
}
