import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { WebhooksModule } from '../../runs/webhooks/webhooks.module.js';
import { LadderModule } from '../ladder/ladder.module.js';
import { Finals } from './closing/finals.js';
import { LeagueDeletion } from './closing/league-deletion.js';
import { LeagueSweeper } from './closing/league-sweeper.js';
import { Challenges } from './entries/challenges.service.js';
import { Entering } from './entries/entering.service.js';
import { EntriesController } from './entries/entries.controller.js';
import { EntriesResolver } from './entries/entries.resolver.js';
import { EntryTrials } from './entries/entry-checks.js';
import { LeagueEntries } from './entries/league-entries.service.js';
import { LeaguesController } from './leagues.controller.js';
import { LeaguesResolver } from './leagues.resolver.js';
import { LeaguesService } from './leagues.service.js';
import { Joining } from './members/joining.service.js';
import { LeagueMembers } from './members/league-members.service.js';
import { JoinCodesController, MembersController } from './members/members.controller.js';
import { MembersResolver } from './members/members.resolver.js';
import { LeagueEvents } from './model/league-events.js';
import { LeagueStore } from './model/league-store.js';
import { LeagueLinks } from './sharing/league-links.service.js';
import { LeagueStandings } from './standings/league-standings.service.js';
import { LeagueViews } from './standings/league-views.js';

@Module({
  imports: [AccessModule, RunsModule, WebhooksModule, LadderModule],
  controllers: [LeaguesController, MembersController, JoinCodesController, EntriesController],
  providers: [
    Challenges,
    Entering,
    EntriesResolver,
    EntryTrials,
    Finals,
    Joining,
    LeagueDeletion,
    LeagueEntries,
    LeagueEvents,
    LeagueLinks,
    LeagueMembers,
    LeaguesResolver,
    LeaguesService,
    LeagueStandings,
    LeagueStore,
    LeagueSweeper,
    LeagueViews,
    MembersResolver,
  ],
  exports: [LeaguesService, LeagueEntries, LeagueMembers, LeagueStandings, LeagueStore],
})
export class LeaguesModule {}
