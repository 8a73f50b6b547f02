import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { opponentOf, SIDES, type Side } from '../../engine/side.js';
import { Database } from '../../platform/database/database.js';
import { RecordEntity } from './record.entity.js';
import type { RecordView } from './record.shapes.js';

export type Tally = Omit<RecordView, 'played'>;

export interface CountedMatch {
  entrantIds: Record<Side, string[]>;
  winner: Side | null;
}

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
    const tallies = talliesOf(matches);
    await this.database.write(async (manager) => {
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

/** An entrant that stood on both sides of a match neither won nor lost it. */
function talliesOf(matches: readonly CountedMatch[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { entrantIds, winner } of matches) {
    for (const side of SIDES) {
      for (const id of new Set(entrantIds[side])) {
        if (entrantIds[opponentOf(side)].includes(id)) continue;
        const tally = tallies.get(id) ?? { ...BLANK };
        tally[resultFor(side, winner)]++;
        tallies.set(id, tally);
      }
    }
  }
  return tallies;
}
