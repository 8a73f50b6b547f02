import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { sideInPlace, toStore, type Contest, type Entrant } from '../../../engine/entry/enter.js';
import type { SideInput } from '../../../engine/game-shapes.js';
import { faultsUnder, joinPath, quote, type Fault } from '../../../engine/input/fault.js';
import { InvalidInput } from '../../../engine/input/invalid-input.js';
import { hashOfProgram, type ProgramCode } from '../../../engine/programs/program.js';
import { FAILURE_CAUSES } from '../../../engine/programs/sandbox.js';
import { chosenGame } from '../../../games/registry.js';
import { callerIn, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { insertRows } from '../../../platform/database/many-rows.js';
import { isSourceOf, takeSources } from '../../../platform/database/program-sources.js';
import { lookupFor, type WorkspaceLookup } from '../../../platform/database/saved-lookup.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { isId, newId } from '../../../platform/ids.js';
import { SourceChecks } from '../../../platform/source-checks.js';
import { Ladder } from '../../ladder/ladder.js';
import { deleteEntries } from '../model/entry-rows.js';
import { entryView, type EntryInput, type EntryView } from '../model/entry.shapes.js';
import { LeagueEvents } from '../model/league-events.js';
import { contestOf, matchTermsOf } from '../model/league-rules.js';
import { LeagueStore } from '../model/league-store.js';
import {
  EntryEntity,
  MemberEntity,
  playbookOf,
  statusOf,
  type EntryStatus,
  type LeagueEntity,
} from '../model/league.entity.js';
import { EntryTrials, readEntry, type Reading, type TrialFailure } from './entry-checks.js';

/** How many of a member's past entries are kept. */
const HISTORY = { REPLACED: 50, REFUSED: 10 } satisfies Partial<Record<EntryStatus, number>>;
const KEPT_FAULTS = 20;

/** A side that has been judged. */
interface Verdict extends Reading {
  side: SideInput;
  contest: Contest;
  lookup: WorkspaceLookup;
  /** Its program's code, if that could be found. */
  code: ProgramCode | null;
  isOwnCode: boolean;
}

/** Judges a side outside the gate, and then stores it, accepted or refused, under the league's lock. */
@Injectable()
export class Entering {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly checks: SourceChecks,
    private readonly trials: EntryTrials,
    private readonly ladder: Ladder,
    private readonly events: LeagueEvents,
  ) {}

  async enter(caller: Caller, id: string, input: EntryInput): Promise<EntryView> {
    const league = await this.store.require(caller, id);
    const { game, value } = chosenGame(input.game);
    if (game.id !== league.game) {
      const message = `The league ${quote(league.name)} plays ${league.game}, not ${game.id}.`;
      throw InvalidInput.at(joinPath('game', game.id), message);
    }
    const userId = entererOf(caller, input);
    const member = await this.admit(league, userId);
    const verdict = await this.judge(caller, league, member, value.entrant);
    const faults = faultsUnder(joinPath('game', game.id, 'entrant'), verdict.faults);

    const entry = await this.store.change(caller, id, async (locked, manager) => {
      // Again, since the close comes wholly before this transaction or wholly after it.
      await this.admit(locked, userId);
      return faults.length === 0
        ? this.accept(manager, locked, member, verdict)
        : this.refuse(manager, locked, member, { ...verdict, faults });
    });
    if (faults.length > 0) throw new InvalidInput(faults);
    return entryView(entry, league.game);
  }

  private async admit(league: LeagueEntity, userId: string): Promise<MemberEntity> {
    const seat = { leagueId: league.id, userId };
    const member =
      isId(userId) &&
      (await this.database.read((manager) => manager.findOneBy(MemberEntity, seat)));
    if (!member) throw InvalidInput.at('userId', `The league has no member ${quote(userId)}.`);
    const status = statusOf(league);
    if (status === 'OPEN') return member;
    const [when, time] =
      status === 'SCHEDULED' ? ['opens', league.opensAt] : ['closed', league.closesAt];
    throw new DomainError(
      'WRONG_STATUS',
      `The league ${quote(league.name)} ${when} at ${new Date(time!).toISOString()}, so it takes no entry now.`,
    );
  }

  /** With the member's rights, also when MANAGE enters for it. */
  private async judge(
    { budget }: Caller,
    league: LeagueEntity,
    member: MemberEntity,
    side: SideInput,
  ): Promise<Verdict> {
    const { workspaceId, userId } = member;
    const asMember = { ...callerIn(workspaceId, ['USER'], { userId }), budget };
    const lookup = lookupFor(this.database, asMember, this.checks);
    const contest = await contestOf(league, lookup);
    const { entrant, faults } = await readEntry(contest, side, playbookOf(league));
    const read = { side, contest, lookup, entrant, faults };
    if (!entrant?.program) return { ...read, code: codeIn(side), isOwnCode: true };

    const sources = await lookup.programs.sourcesOf([entrant.program]);
    const code = sources[entrant.program.hash]!;
    const source = { workspaceId, hash: entrant.program.hash };
    const isOwnCode =
      lookup.programs.given.has(source.hash) ||
      (await this.database.read((manager) => isSourceOf(manager, source, userId)));
    const failure =
      faults.length === 0 && (await this.trials.play(member, contest, entrant, sources));
    return {
      ...read,
      code,
      isOwnCode,
      faults: failure ? [trialFault(failure, isOwnCode)] : faults,
    };
  }

  private async accept(
    manager: EntityManager,
    league: LeagueEntity,
    member: MemberEntity,
    verdict: Verdict,
  ): Promise<EntryEntity> {
    const { leagueId, workspaceId, userId } = member;
    const entrant = verdict.entrant!;
    const { game } = verdict.contest;
    const live = { leagueId, status: 'LIVE', userId } as const;
    const last = await manager.findOneBy(EntryEntity, live);
    await manager.update(EntryEntity, live, { status: 'REPLACED' });

    const row = newEntry(member, verdict);
    const { name, program } = row;
    const snapshot = {
      lineup: toStore(entrant, name).lineup,
      // An entry is no saved thing: it has no record but the ladder's, and outlasts what it was made of.
      saved: { id: null, memberIds: [], entry: { id: row.id, userId } },
    };
    const { given } = verdict.lookup.programs;
    await takeSources(manager, { workspaceId, ownerId: userId }, program ? [program] : [], given);
    const entry: EntryEntity = {
      ...row,
      status: 'LIVE',
      revision: (last?.revision ?? 0) + 1,
      side: sideInPlace(game, snapshot.lineup),
      snapshot,
      hash: program?.hash ?? null,
    };
    await this.record(manager, league, entry, 'REPLACED');

    const { rules, givenRules } = await matchTermsOf(league, snapshot);
    const { rulesVersion } = game;
    await this.ladder.place(
      { id: leagueId, workspaceId, game: game.id, rulesVersion, rules, givenRules },
      { id: entry.id, userId, entrant: snapshot },
    );
    return entry;
  }

  private async refuse(
    manager: EntityManager,
    league: LeagueEntity,
    member: MemberEntity,
    verdict: Verdict,
  ): Promise<EntryEntity> {
    const { side, code, faults } = verdict;
    const row = newEntry(member, verdict);
    const entry: EntryEntity = {
      ...row,
      side: { ...side, ...(side.program && { program: row.program }) },
      faults: faults.slice(0, KEPT_FAULTS),
      refusedSource: code?.source ?? null,
    };
    await this.record(manager, league, entry, 'REFUSED');
    return entry;
  }

  /** Stores and announces the entry, and trims the part of the history that has grown. */
  private async record(
    manager: EntityManager,
    league: LeagueEntity,
    entry: EntryEntity,
    status: keyof typeof HISTORY,
  ): Promise<void> {
    const { workspaceId, leagueId, userId } = entry;
    await insertRows(manager, EntryEntity, [entry]);
    const past = await manager.find(EntryEntity, {
      select: { id: true },
      where: { leagueId, status, userId },
      order: { id: 'DESC' },
    });
    const spare = past.slice(HISTORY[status]).map(({ id }) => id);
    if (spare.length > 0) await deleteEntries(manager, workspaceId, { id: In(spare) });
    await this.events.entered(league, entry);
  }
}

function entererOf(caller: Caller, { userId }: EntryInput): string {
  if (caller.userId === null) {
    if (userId !== undefined) return userId;
    throw InvalidInput.at('userId', 'A key enters for a member. Say which.');
  }
  if (userId === undefined || userId === caller.userId) return caller.userId;
  throw new DomainError('FORBIDDEN', 'Entering for another member needs the scope MANAGE.');
}

/** What accepted and refused entries have in common. */
function newEntry(member: MemberEntity, { side, entrant, code, isOwnCode }: Verdict): EntryEntity {
  const { workspaceId, leagueId, userId, number } = member;
  return {
    ...{ id: newId(), workspaceId, leagueId, userId, status: 'REFUSED', revision: null },
    // Never the user's name, which deleting the user could not take out of the matches' logs.
    name: entrant?.name ?? side.name ?? `Entrant ${number}`,
    color: entrant?.color ?? side.color ?? null,
    program: entrant?.program ?? (code && referenceTo(code, side)),
    ...{ side, faults: [], hash: null },
    sourceOwnerId: code && isOwnCode ? userId : null,
    createdAt: Date.now(),
  };
}

function codeIn({ program: { language, source } = {} }: SideInput): ProgramCode | null {
  return language === undefined || source === undefined ? null : { language, source };
}

function referenceTo(code: ProgramCode, { program }: SideInput): Entrant['program'] {
  const name = program?.name ?? 'Program';
  return { name, revision: null, language: code.language, hash: hashOfProgram(code) };
}

/** The message and the place can give a source away, so only its author gets them. */
function trialFault({ cause, tick, message, line, column }: TrialFailure, isOwn: boolean): Fault {
  const summary = `In a trial match, the program ${FAILURE_CAUSES[cause]} in tick ${tick}.`;
  if (!isOwn) return { path: 'program', message: summary };
  if (line === null) return { path: 'program', message: `${summary} ${message}` };
  const place = { line, ...(column !== null && { column }) };
  return { path: 'program', message: `${summary} Line ${line}: ${message}`, ...place };
}
