import {
  Extensions,
  Mutation,
  Parent,
  Query,
  ResolveField,
  Resolver,
  type ResolveFieldOptions,
} from '@nestjs/graphql';
import type { Frame } from '../../engine/frame.js';
import type { GameEvent } from '../../engine/game.js';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument } from '../../platform/graphql/arguments.js';
import { COUNTS_ITSELF } from '../../platform/graphql/field-meter.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import { MatchView } from '../playing/match.shapes.js';
import { eventTypeName } from './event.shapes.js';
import { HighlightsView, TranscriptOptions } from './highlight.shapes.js';
import { PlaybackService } from './playback.service.js';
import { PROGRAM_LOG_SUMMARY, ProgramLogQuery, ProgramLogView } from './program-log.shapes.js';
import { ProgramLogsService } from './program-logs.service.js';
import {
  EventFilter,
  EventPage,
  FrameFilter,
  FramePage,
  REPLAY_SUMMARIES,
  VerificationView,
} from './replay.shapes.js';
import { ReplaysService } from './replays.service.js';

const OPENS_A_LOG = { complexity: 250 };

function onceCompleted(summary: string): ResolveFieldOptions {
  return { nullable: true, description: `${summary} Null until the match has completed.` };
}

function typed({ game }: MatchView, event: GameEvent): GameEvent & { __typename: string } {
  return { ...event, __typename: eventTypeName(game, event.type) };
}

@Needs('READ_RUNS')
@Resolver(() => MatchView)
export class ReplaysResolver {
  constructor(
    private readonly replays: ReplaysService,
    private readonly playback: PlaybackService,
    private readonly programLogs: ProgramLogsService,
  ) {}

  @ResolveField(() => EventPage, { ...OPENS_A_LOG, ...onceCompleted(REPLAY_SUMMARIES.events) })
  @Extensions(COUNTS_ITSELF)
  async events(
    @CurrentCaller() caller: Caller,
    @Parent() match: MatchView,
    @ArgumentsOf(EventFilter) filter: EventFilter,
  ): Promise<Page<GameEvent> | null> {
    if (!match.result) return null;
    const { items, nextCursor } = await this.playback.events(caller, match, filter);
    return { items: items.map((event) => typed(match, event)), nextCursor };
  }

  @ResolveField(() => FramePage, { ...OPENS_A_LOG, ...onceCompleted(REPLAY_SUMMARIES.frames) })
  @Extensions(COUNTS_ITSELF)
  frames(
    @CurrentCaller() caller: Caller,
    @Parent() match: MatchView,
    @ArgumentsOf(FrameFilter) filter: FrameFilter,
  ): Promise<Page<Frame>> | null {
    return match.result && this.playback.frames(caller, match, filter);
  }

  @ResolveField(() => HighlightsView, { ...HEAVY, ...onceCompleted(REPLAY_SUMMARIES.highlights) })
  async highlights(
    @CurrentCaller() caller: Caller,
    @Parent() match: MatchView,
  ): Promise<{ clips: object[] } | null> {
    if (!match.result) return null;
    const { clips } = await this.replays.highlights(caller, match);
    return { clips: clips.map((clip) => ({ ...clip, event: typed(match, clip.event) })) };
  }

  @ResolveField(() => String, { ...HEAVY, ...onceCompleted(REPLAY_SUMMARIES.transcript) })
  @Extensions(COUNTS_ITSELF)
  transcript(
    @CurrentCaller() caller: Caller,
    @Parent() match: MatchView,
    @ArgumentsOf(TranscriptOptions) options: TranscriptOptions,
  ): Promise<string> | null {
    return match.result && this.replays.wholeTranscript(caller, match, options);
  }

  @ResolveField(() => String, { ...HEAVY, ...onceCompleted(REPLAY_SUMMARIES.file) })
  @Extensions(COUNTS_ITSELF)
  replay(@CurrentCaller() caller: Caller, @Parent() match: MatchView): Promise<string> | null {
    return match.result && this.replays.wholeFile(caller, match);
  }

  @Needs('SUBMIT')
  @Query(() => ProgramLogView, { ...HEAVY, description: PROGRAM_LOG_SUMMARY })
  programLog(
    @CurrentCaller() caller: Caller,
    @IdArgument('match') id: string,
    @ArgumentsOf(ProgramLogQuery) query: ProgramLogQuery,
  ): Promise<ProgramLogView> {
    return this.programLogs.get(caller, id, query);
  }

  @Mutation(() => VerificationView, { ...HEAVY, description: REPLAY_SUMMARIES.verify })
  async verifyMatch(
    @CurrentCaller() caller: Caller,
    @IdArgument('match') id: string,
  ): Promise<VerificationView> {
    return this.replays.verify(caller, await this.replays.completedMatch(caller, id));
  }
}
