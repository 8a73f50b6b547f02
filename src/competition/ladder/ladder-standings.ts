import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import type { RecordView } from '../../entrants/records/record.shapes.js';
import { Database } from '../../platform/database/database.js';
import { Threads } from '../../platform/threads.js';
import type { Rated } from '../ratings/bradley-terry.js';
import { KeptFits } from '../ratings/kept-fits.js';
import { ratingView, type RatingView } from '../ratings/leaderboard.shapes.js';
import { pagesOfPairs } from '../ratings/pair-pages.js';
import { RATING_TASKS } from '../ratings/rating-tasks.js';
import { LadderEntity, LadderEntryEntity, MeetingEntity } from './ladder.entity.js';
import { FIRST_GUESS } from './opponents.js';

const COUNTS = ['firstWins', 'secondWins', 'draws', 'firstForfeits', 'secondForfeits'] as const;
const UNPLAYED: Omit<Rated, 'id'> = { ...FIRST_GUESS, won: 0, lost: 0, drawn: 0 };

export interface Standing {
  /** From 1. Equal ratings share a rank, and entries that have not played share the last. */
  rank: number;
  entryId: string;
  userId: string;
  rating: RatingView;
  record: RecordView;
  /** The matches of its record in which its program failed. */
  forfeits: number;
  lastForfeitMatchId: string | null;
}

/** Fits a ladder's ratings when they are asked for, in a thread, and keeps them until it changes. */
@Injectable()
export class LadderStandings {
  private readonly fits = new KeptFits<readonly Standing[]>();

  constructor(
    private readonly database: Database,
    private readonly threads: Threads,
  ) {}

  async of(leagueId: string): Promise<readonly Standing[]> {
    const ladder = await this.database.read((manager) =>
      manager.findOne(LadderEntity, {
        select: { id: true, version: true },
        where: { id: leagueId },
      }),
    );
    return ladder ? this.fits.get(leagueId, ladder.version, () => this.fit(leagueId)) : [];
  }

  private async fit(leagueId: string): Promise<Standing[]> {
    const entries = await this.database.read((manager) =>
      manager.find(LadderEntryEntity, {
        where: { leagueId, userId: Not(IsNull()) },
        order: { id: 'ASC' },
      }),
    );
    const pages: string[] = [];
    const forfeits = new Map<string, number>();
    for await (const page of pagesOfPairs(this.database, MeetingEntity, { leagueId }, COUNTS)) {
      pages.push(
        JSON.stringify(page.filter((one) => one.firstWins + one.secondWins + one.draws > 0)),
      );
      for (const { firstId, secondId, firstForfeits, secondForfeits } of page) {
        forfeits.set(firstId, (forfeits.get(firstId) ?? 0) + firstForfeits);
        forfeits.set(secondId, (forfeits.get(secondId) ?? 0) + secondForfeits);
      }
    }
    // A class's fit takes milliseconds, and should not wait behind the matches that it is watching.
    const run = pages.length > 1 ? 'run' : 'runAside';
    // Every pair meets equally often each way round, so no side's edge needs allowing for.
    const rated = await this.threads[run](RATING_TASKS, 'fit', { pages, hasFairSides: true });
    const ratedOf = new Map(rated.map((one) => [one.id, one]));
    return ranked(
      entries.map((entry) => lineOf(entry, ratedOf.get(entry.id), forfeits.get(entry.id))),
    );
  }
}

function lineOf(entry: LadderEntryEntity, rated = UNPLAYED, forfeits = 0): Standing {
  const { won, lost, drawn } = rated;
  return {
    rank: 1,
    entryId: entry.id,
    userId: entry.userId!,
    rating: ratingView(rated),
    record: { played: won + lost + drawn, won, lost, drawn },
    forfeits,
    lastForfeitMatchId: forfeits > 0 ? entry.lastForfeitMatchId : null,
  };
}

/** Of two that tie, the earlier entry stays first. */
function ranked(lines: Standing[]): Standing[] {
  const compare = (a: Standing, b: Standing): number =>
    Math.sign(b.record.played) - Math.sign(a.record.played) ||
    b.rating.estimate - a.rating.estimate;
  for (const [place, line] of lines.sort(compare).entries()) {
    const above = lines[place - 1];
    line.rank = above && compare(above, line) === 0 ? above.rank : place + 1;
  }
  return lines;
}
