import { Injectable } from '@nestjs/common';
import { readSide, toStore, type Contest, type Entrant } from '../../../engine/entry/enter.js';
import type { SideInput } from '../../../engine/game-shapes.js';
import type { Fault } from '../../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../../engine/input/invalid-input.js';
import type { ProgramLog } from '../../../engine/programs/program-player.js';
import type { Sources } from '../../../engine/programs/program.js';
import { unpackText } from '../../../matches/logs/packed-text.js';
import { RECORD_TASKS, type recordWithPrograms } from '../../../matches/logs/record-tasks.js';
import { Lines } from '../../../platform/lines.js';
import { PerMinute } from '../../../platform/per-minute.js';
import { Threads } from '../../../platform/threads.js';
import type { LeaguePlaybook, MemberEntity } from '../model/league.entity.js';

const TRIALS_PER_MINUTE = 20;
/** The same for all, so that the same entry always gets the same verdict. */
const TRIAL_SEED = 'trial';
/** How a game's fault may end. It helps whoever sets a match's rules, which a member cannot. */
const ADVICE_ON_RULES = /(, or set|, or raise|\. Set) rules\.\w+[^.]*(?=\.$)/;

export type TrialFailure = NonNullable<ProgramLog['error']>;

/** What a side comes to under a league's rules. */
export interface Reading {
  /** Null if it could not even be looked up. */
  entrant: Entrant | null;
  faults: readonly Fault[];
}

export async function readEntry(
  contest: Contest,
  side: SideInput,
  playbook: LeaguePlaybook,
): Promise<Reading> {
  let entrant: Entrant | null = null;
  try {
    entrant = await readSide(contest, underPlaybook(side, playbook));
    if (!entrant) throw InvalidInput.at('random', 'An entry cannot be random. Draw a side first.');
    refuseIfAny(entrant.appraisal.faults);
    return { entrant, faults: faultsAgainstItself(contest, entrant) };
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const faults = error.faults.map((fault) => ({
      ...fault,
      message: fault.message.replace(ADVICE_ON_RULES, ''),
    }));
    return { entrant, faults };
  }
}

/** A saved side's own playbook gives way to the league's, but one that the entry names must be it. */
function underPlaybook(side: SideInput, playbook: LeaguePlaybook): SideInput {
  if (playbook === 'ANY') return side;
  if ((side.playbook ?? playbook) === playbook) return { ...side, playbook };
  throw InvalidInput.at(
    'playbook',
    `Every entry of this league plays ${playbook}. Leave this out.`,
  );
}

/** Any two sides that could each meet themselves can meet each other. */
function faultsAgainstItself({ game, terms }: Contest, { lineup }: Entrant): Fault[] {
  try {
    game.recruiter.settle({ home: lineup, away: lineup }, terms);
    return [];
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const lead = "Under this league's rules it could not meet a side like itself.";
    return error.faults.map(({ message }) => ({ path: '', message: `${lead} ${message}` }));
  }
}

/** Tries programs before they are entered. Never call it inside the gate. */
@Injectable()
export class EntryTrials {
  private readonly trials = new PerMinute(
    TRIALS_PER_MINUTE,
    `A member may enter a program ${TRIALS_PER_MINUTE} times a minute. Practise in ordinary matches meanwhile.`,
  );
  private readonly lines = new Lines();

  constructor(private readonly threads: Threads) {}

  /** Plays the entrant at home against its own lineup with no program. Null if it did not fail. */
  async play(
    { workspaceId, userId }: MemberEntity,
    { game, terms }: Contest,
    entrant: Entrant,
    sources: Sources,
  ): Promise<TrialFailure | null> {
    await this.trials.count(userId);
    const { lineup } = entrant;
    const config = {
      home: toStore(entrant, 'Entry').lineup,
      away: toStore({ ...entrant, name: null, program: null }, 'Playbook').lineup,
      rules: game.recruiter.settle({ home: lineup, away: lineup }, terms).rules,
    };
    const match = { game: game.id, rulesVersion: game.rulesVersion, seed: TRIAL_SEED, config };
    const play = (): ReturnType<typeof recordWithPrograms> =>
      this.threads.run(RECORD_TASKS, 'recordWithPrograms', { ...match, sources });
    // Members take turns, and a class at its deadline leaves the other threads to other workspaces.
    const { programLogs } = await this.lines.joinFor(userId, workspaceId, play);
    return (JSON.parse(unpackText(programLogs[0]!.log).toString()) as ProgramLog).error;
  }
}
