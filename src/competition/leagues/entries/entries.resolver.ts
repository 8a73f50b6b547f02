import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { MatchView } from '../../../matches/playing/match.shapes.js';
import type { Caller } from '../../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../../platform/http/caller.decorator.js';
import type { Page } from '../../../platform/paging.js';
import { SubmitOptions, type RunView } from '../../../runs/life-cycle/model/run.shapes.js';
import {
  ChallengeInput,
  ENTRY_SUMMARIES,
  EntryArguments,
  EntryFilter,
  EntryInput,
  EntryPage,
  EntrySourceView,
  EntryView,
} from '../model/entry.shapes.js';
import { Challenges } from './challenges.service.js';
import { Entering } from './entering.service.js';
import { LeagueEntries } from './league-entries.service.js';

@Needs('SAVE')
@Resolver()
export class EntriesResolver {
  constructor(
    private readonly entering: Entering,
    private readonly entries: LeagueEntries,
    private readonly challenges: Challenges,
  ) {}

  @Mutation(() => EntryView, { description: ENTRY_SUMMARIES.enter })
  enterLeague(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @InputArgument(EntryInput) input: EntryInput,
  ): Promise<EntryView> {
    return this.entering.enter(caller, id, input);
  }

  @Needs('READ_SAVED')
  @Query(() => EntryPage, { description: ENTRY_SUMMARIES.list })
  leagueEntries(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @ArgumentsOf(EntryFilter) filter: EntryFilter,
  ): Promise<Page<EntryView>> {
    return this.entries.list(caller, id, filter);
  }

  @Needs('READ_SAVED')
  @Query(() => EntryView, { description: ENTRY_SUMMARIES.get })
  leagueEntry(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(EntryArguments) { id, entryId }: EntryArguments,
  ): Promise<EntryView> {
    return this.entries.get(caller, id, entryId);
  }

  @Query(() => EntrySourceView, { description: ENTRY_SUMMARIES.source })
  leagueEntrySource(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(EntryArguments) { id, entryId }: EntryArguments,
  ): Promise<EntrySourceView> {
    return this.entries.source(caller, id, entryId);
  }

  @Needs('USER')
  @Mutation(() => MatchView, { description: ENTRY_SUMMARIES.challenge })
  submitChallenge(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @InputArgument(ChallengeInput) input: ChallengeInput,
    @ArgumentsOf(SubmitOptions) options: SubmitOptions,
  ): Promise<RunView> {
    return this.challenges.submit(caller, id, input, options);
  }
}
