import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { joinPath } from '../../engine/input/fault.js';
import { InvalidInput, within } from '../../engine/input/invalid-input.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import { chosenGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import type { Owners } from '../saved/owned-things.js';
import { playbookAfter } from '../saved/saved-playbook.js';
import { programAfter } from '../saved/saved-program.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import { TeamEntity } from './team.entity.js';
import type { TeamFilter, TeamView, UpdateTeamInput } from './team.shapes.js';

@Injectable()
export class TeamsService extends SavedService<TeamEntity, TeamView, UpdateTeamInput, TeamFilter> {
  protected readonly noun = 'team';
  protected readonly entity = TeamEntity;
  protected readonly keepsRecord = true;

  protected async draft(
    input: UpdateTeamInput,
    current: TeamEntity | null,
    lookup: SavedLookup,
  ): Promise<Draft<TeamEntity>> {
    const { game, value } = chosenGame(input.game ?? { [current!.game]: current!.roster });
    const { id } = game;
    if (current && current.game !== id) {
      throw InvalidInput.at('game', `This team plays ${current.game}. Make a new team for ${id}.`);
    }
    const { roster, uses } = await within(joinPath('game', id), () =>
      game.team!.check(value, lookup),
    );
    const color = input.color === undefined ? (current?.color ?? null) : input.color;
    const programId = await programAfter(id, input, current, lookup);
    const playbook = playbookAfter(game, input, current);
    return {
      columns: { game: id, color, roster, programId, playbook },
      uses: uses.concat(programId ?? []),
    };
  }

  protected async present(teams: TeamEntity[], owners: Owners): Promise<TeamView[]> {
    const recordOf = await this.records.of(teams);
    return teams.map((team) => ({
      ...savedView(team, owners),
      game: team.game,
      color: team.color,
      roster: { [team.game]: team.roster },
      programId: team.programId,
      playbook: team.playbook ?? DEFAULT_PLAYBOOK,
      record: recordOf(team.id),
    }));
  }

  protected override narrow(
    query: SelectQueryBuilder<TeamEntity>,
    filter: TeamFilter,
    caller: Caller,
  ): void {
    super.narrow(query, filter, caller);
    if (filter.game !== undefined) query.andWhere({ game: filter.game });
  }
}
