import type { ProgramShelf } from '../../engine/entry/program-shelf.js';
import type { SavedLookup, SavedRow } from '../../engine/entry/saved.js';
import { noSuch, quote, type Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import type {
  Language,
  ProgramCode,
  ProgramReference,
  Sources,
} from '../../engine/programs/program.js';
import type { Caller } from '../caller.js';
import type { Database } from './database.js';
import { sourcesOf, storedLanguages } from './program-sources.js';

/** Finds what keeps a source from playing. Never call it inside the database's gate. */
export interface SourceChecker {
  faultsOf(caller: Caller, code: ProgramCode, hash: string): Promise<Fault[]>;
}

type Revision = Pick<ProgramReference, 'language' | 'hash'> & { revision: number };

/** The programs that one request can name. It stores nothing: a run does that as it is stored. */
export class WorkspaceShelf implements ProgramShelf {
  /** The checked code that the request gave in place, by hash. */
  readonly given = new Map<string, ProgramCode>();
  private readonly languages = new Map<string, Promise<Language | null>>();
  private readonly revisions = new Map<string, Promise<Revision>>();

  constructor(
    private readonly database: Database,
    private readonly caller: Caller,
    private readonly lookup: Pick<SavedLookup, 'find'>,
    private readonly checker?: SourceChecker,
  ) {}

  async saved(game: string, id: string, wanted?: number): Promise<ProgramReference> {
    const latest = await this.lookup.find<SavedRow & Revision & { game: string }>('programs', id);
    if (!latest) throw InvalidInput.at('programId', noSuch('program', id));
    const { name } = latest;
    if (latest.game !== game) {
      const message = `The program ${quote(name)} plays ${latest.game}, not ${game}.`;
      throw InvalidInput.at('programId', message);
    }
    if (wanted !== undefined && wanted > latest.revision) {
      const message = `The program ${quote(name)} has no revision ${wanted}. Its latest is ${latest.revision}.`;
      throw InvalidInput.at('programRevision', message);
    }
    const isLatest = wanted === undefined || wanted === latest.revision;
    const { revision, language, hash } = isLatest ? latest : await this.revision(id, wanted);
    return { name, revision, language, hash };
  }

  async keep(code: ProgramCode, hash: string): Promise<void> {
    if (!this.checker) throw InvalidInput.at('', 'Save the program, and give its programId.');
    refuseIfAny(await this.checker.faultsOf(this.caller, code, hash));
    this.given.set(hash, code);
  }

  find(hash: string): Promise<Language | null> {
    const code = this.given.get(hash);
    if (code) return Promise.resolve(code.language);
    return once(this.languages, hash, async () => {
      const stored = await this.database.read((manager) =>
        storedLanguages(manager, this.caller.workspaceId, [hash]),
      );
      return stored.get(hash) ?? null;
    });
  }

  /** The code of programs that it has answered for, to try them before their run is stored. */
  async sourcesOf(programs: readonly ProgramReference[]): Promise<Sources> {
    const stored = programs.filter(({ hash }) => !this.given.has(hash));
    const sources = { ...(await sourcesOf(this.database, this.caller.workspaceId, stored)) };
    for (const program of programs) {
      const code = this.given.get(program.hash) ?? sources[program.hash];
      if (!code) throw deletedMeanwhile(program);
      sources[program.hash] = code;
    }
    return sources;
  }

  private revision(programId: string, revision: number): Promise<Revision> {
    return once(this.revisions, `${programId} ${revision}`, async () => {
      const row = await this.database.read((manager) =>
        manager.findOneBy<Revision & { programId: string }>('program_revisions', {
          programId,
          revision,
        }),
      );
      if (!row) throw InvalidInput.at('programId', 'The program was deleted a moment ago.');
      return row;
    });
  }
}

export function deletedMeanwhile({ name }: ProgramReference): InvalidInput {
  return InvalidInput.at('', `The program ${quote(name)} was deleted a moment ago.`);
}

function once<Value>(known: Map<string, Value>, key: string, read: () => Value): Value {
  if (!known.has(key)) known.set(key, read());
  return known.get(key)!;
}
