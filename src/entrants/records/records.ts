import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { opponentOf, SIDES, type Side } from '../../engine/side.js';
import { Database } from '../../platform/database/database.js';
import { inGroups } from '../../platform/in-groups.js';
import type { Owned } from '../../platform/saved-rights.js';
import { RecordEntity } from './record.entity.js';
import type { RecordView } from './record.shapes.js';

export type Tally = Omit<RecordView, 'played'>;

export interface CountedMatch {
  entrantIds: Record<Side, string[]>;
  winner: Side | null;
  /** The user who submitted it, if one did. It then counts only for what that user owns. */
  ownerId: string | null;
}

const TABLES_WITH_RECORDS = ['teams', 'bots', 'characters'];
const IDS_PER_QUERY = 500;
const BLANK: Tally = { won: 0, lost: 0, drawn: 0 };

export function resultFor(side: Side, winner: Side | null): keyof Tally {
  if (winner === null) return 'drawn';
  return winner === side ? 'won' : 'lost';
}

@Injectable()
export class Records {
  constructor(private readonly database: Database) {}

  async open(entrantId: string): Promise<void> {
    await this.database.write((manager) => manager.insert(RecordEntity, { entrantId, ...BLANK }));
  }

  async close(entrantId: string): Promise<void> {
    await this.database.write((manager) => manager.delete(RecordEntity, { entrantId }));
  }

  async set(entrantId: string, tally: Partial<Tally>): Promise<void> {
    await this.database.write((manager) => manager.update(RecordEntity, { entrantId }, tally));
  }

  /** Reads the records of many entrants in one query. */
  async of(entrants: readonly { id: string }[]): Promise<(entrantId: string) => RecordView> {
    const rows = await this.database.read((manager) =>
      manager.findBy(RecordEntity, { entrantId: In(entrants.map(({ id }) => id)) }),
    );
    const byId = new Map(rows.map((row) => [row.entrantId, row]));
    return (entrantId) => {
      const { won, lost, drawn } = byId.get(entrantId) ?? BLANK;
      return { played: won + lost + drawn, won, lost, drawn };
    };
  }

  async count(matches: readonly CountedMatch[]): Promise<void> {
    await this.database.write(async (manager) => {
      const tallies = talliesOf(matches, await ownersIn(matches, manager));
      // In one order everywhere, so that two transactions never wait for each other's rows.
      for (const entrantId of [...tallies.keys()].sort()) {
        const { won, lost, drawn } = tallies.get(entrantId)!;
        await manager.update(
          RecordEntity,
          { entrantId },
          {
            won: () => `won + ${won}`,
            lost: () => `lost + ${lost}`,
            drawn: () => `drawn + ${drawn}`,
          },
        );
      }
    });
  }
}

/** The owners of the entrants in users' matches, by the entrants' ids. */
async function ownersIn(
  matches: readonly CountedMatch[],
  manager: EntityManager,
): Promise<Map<string, string | null>> {
  const ids = matches.flatMap(({ ownerId, entrantIds }) =>
    ownerId === null ? [] : Object.values(entrantIds).flat(),
  );
  const owners = new Map<string, string | null>();
  for (const group of inGroups([...new Set(ids)], IDS_PER_QUERY)) {
    for (const table of TABLES_WITH_RECORDS) {
      const rows = await manager.find<Owned & { id: string }>(table, {
        select: { id: true, ownerId: true },
        where: { id: In(group) },
      });
      for (const { id, ownerId } of rows) owners.set(id, ownerId);
    }
  }
  return owners;
}

/** An entrant that stood on both sides of a match neither won nor lost it. */
function talliesOf(
  matches: readonly CountedMatch[],
  owners: ReadonlyMap<string, string | null>,
): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { entrantIds, winner, ownerId } of matches) {
    for (const side of SIDES) {
      for (const id of new Set(entrantIds[side])) {
        if (entrantIds[opponentOf(side)].includes(id)) continue;
        if (ownerId !== null && owners.get(id) !== ownerId) continue;
        const tally = tallies.get(id) ?? { ...BLANK };
        tally[resultFor(side, winner)]++;
        tallies.set(id, tally);
      }
    }
  }
  return tallies;
}
