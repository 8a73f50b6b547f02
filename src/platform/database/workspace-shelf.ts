import type { ProgramShelf } from '../../engine/entry/program-shelf.js';
import { requireSaved, type SavedLookup } from '../../engine/entry/saved.js';
import { quote, type Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import type {
  Language,
  ProgramCode,
  ProgramReference,
  Sources,
} from '../../engine/programs/program.js';
import type { Caller } from '../caller.js';
import { oncePer } from '../once.js';
import type { Database } from './database.js';
import { deletedMeanwhile, mayNameSource, sourcesOf, storedLanguage } from './program-sources.js';

/** Finds what keeps a source from playing. Never call it inside the database's gate. */
export interface SourceChecker {
  faultsOf(caller: Caller, code: ProgramCode, hash: string): Promise<Fault[]>;
}

export interface ShelfReach {
  /** The user for whom it looks, if it is for one. */
  userId: string | null;
  /** Whether it finds what any user has. */
  isWhole: boolean;
}

type Revision = Pick<ProgramReference, 'language' | 'hash'> & { revision: number };

/** The programs that one request can name. It stores nothing: a run does that as it is stored. */
export class WorkspaceShelf implements ProgramShelf {
  /** The checked code that the request gave in place, by hash. */
  readonly given = new Map<string, ProgramCode>();
  private readonly languageOf = oncePer((hash: string) => this.readLanguage(hash));
  private readonly revisionsOf = oncePer((programId: string) =>
    oncePer((revision: number) => this.readRevision(programId, revision)),
  );

  constructor(
    private readonly database: Database,
    private readonly caller: Caller,
    private readonly reach: ShelfReach,
    private readonly lookup: Omit<SavedLookup, 'programs'>,
    private readonly checker?: SourceChecker,
  ) {}

  async saved(game: string, id: string, wanted?: number): Promise<ProgramReference> {
    const named = { noun: 'program', id, path: 'programId' };
    const latest = await requireSaved<Revision & { game: string }>(this.lookup, 'programs', named);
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
    const { revision, language, hash } = isLatest ? latest : await this.revisionsOf(id)(wanted);
    return { name, revision, language, hash };
  }

  async keep(code: ProgramCode, hash: string): Promise<void> {
    if (!this.checker) throw InvalidInput.at('', 'Save the program, and give its programId.');
    refuseIfAny(await this.checker.faultsOf(this.caller, code, hash));
    this.given.set(hash, code);
  }

  find(hash: string): Promise<Language | null> {
    const code = this.given.get(hash);
    return code ? Promise.resolve(code.language) : this.languageOf(hash);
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

  private readLanguage(hash: string): Promise<Language | null> {
    const { workspaceId, keyId } = this.caller;
    const { userId, isWhole } = this.reach;
    const source = { workspaceId, hash };
    return this.database.read(async (manager) =>
      isWhole || (await mayNameSource(manager, source, { userId, keyId }))
        ? storedLanguage(manager, source)
        : null,
    );
  }

  private async readRevision(programId: string, revision: number): Promise<Revision> {
    const row = await this.database.read((manager) =>
      manager.findOneBy<Revision & { programId: string }>('program_revisions', {
        programId,
        revision,
      }),
    );
    if (!row) throw InvalidInput.at('programId', 'The program was deleted a moment ago.');
    return row;
  }
}
