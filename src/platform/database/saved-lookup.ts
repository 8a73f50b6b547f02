import DataLoader from 'dataloader';
import { In, type FindOptionsWhere } from 'typeorm';
import type { SavedLookup, SavedRow, Table } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import { meets, type Caller } from '../caller.js';
import { isId } from '../ids.js';
import { oncePer } from '../once.js';
import { isOpenTo, mayPlay, mayRead, whereReadable, type Owned } from '../saved-rights.js';
import type { Database } from './database.js';
import { WorkspaceShelf, type ShelfReach, type SourceChecker } from './workspace-shelf.js';

const IDS_PER_QUERY = 500;

type StoredRow = SavedRow & Owned & { workspaceId: string };

export interface WorkspaceLookup extends SavedLookup {
  readonly programs: WorkspaceShelf;
  /** What a thing of this user's, or an unowned one, is built from, of all that the caller reads. */
  ofOwner(ownerId: string | null): WorkspaceLookup;
}

/** The rows that a lookup finds, and what it says of the workspace's others. */
interface Reach extends ShelfReach {
  finds(row: Owned): boolean;
  refusal: string;
}

/**
 * A lookup for one request: it finds what the caller may play, and reads each row once. Without a
 * checker it takes no source in place, and so can be used inside the gate.
 */
export function lookupFor(
  database: Database,
  caller: Caller,
  checker?: SourceChecker,
): WorkspaceLookup {
  const { workspaceId } = caller;
  const read = (table: Table, where: FindOptionsWhere<StoredRow>): Promise<StoredRow[]> =>
    database.read((manager) => manager.findBy<StoredRow>(table, { ...where, workspaceId }));
  const rowsOf = oncePer((table: Table) => read(table, whereReadable(caller)));
  const loaderOf = oncePer(
    (table: Table) =>
      new DataLoader(
        async (ids: readonly string[]) => {
          const found = await read(table, { id: In(ids) });
          return ids.map((id) => found.find((row) => row.id === id) ?? null);
        },
        { maxBatchSize: IDS_PER_QUERY },
      ),
  );
  const load = async (table: Table, id: string): Promise<StoredRow | null> =>
    isId(id) ? loaderOf(table).load(id) : null;

  const ofOwner = oncePer((ownerId: string | null) => within(reachOfOwner(caller, ownerId)));
  function within(reach: Reach): WorkspaceLookup {
    const rows: Omit<SavedLookup, 'programs'> = {
      isForUser: caller.userId !== null,
      async find<Row extends SavedRow>(table: Table<Row>, id: string) {
        const row = await load(table, id);
        return row && reach.finds(row) ? (row as SavedRow as Row) : null;
      },
      async all<Row extends SavedRow>(table: Table<Row>) {
        return (await rowsOf(table)).filter((row) => reach.finds(row)) as SavedRow[] as Row[];
      },
      async whyWithheld(table, noun, id) {
        return (await load(table, id)) && `The ${noun} with the id ${quote(id)} ${reach.refusal}`;
      },
    };
    const programs = new WorkspaceShelf(database, caller, reach, rows, checker);
    return { ...rows, programs, ofOwner };
  }
  return within(reachOfPlayer(caller));
}

function reachOfPlayer(caller: Caller): Reach {
  return {
    userId: caller.userId,
    isWhole: meets(caller, 'MANAGE'),
    finds: (row) => mayPlay(caller, row),
    refusal:
      caller.userId === null
        ? 'belongs to a user, so using it needs the scope MANAGE.'
        : 'belongs to another user. Use one of your own, or one with no owner.',
  };
}

function reachOfOwner(caller: Caller, ownerId: string | null): Reach {
  return {
    userId: ownerId,
    isWhole: false,
    finds: (row) => isOpenTo(ownerId, row) && mayRead(caller, row),
    refusal: `belongs to ${ownerId === null ? 'a' : 'another'} user, and only that user's things can be built on it.`,
  };
}
