import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Cells, TeamSupport } from '../../engine/game-support.js';
import type { Game } from '../../engine/game.js';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import { COLOR_COLUMN, colorChange, columnsOf, type Column } from '../sheets/column.js';
import type {
  Described,
  SheetEntrant,
  SheetFormat,
  SheetImport,
  SheetRow,
} from '../sheets/sheet-format.js';
import { CreateTeamInput, type TeamView } from './team.shapes.js';
import type { TeamsService } from './teams.service.js';

const PLAYER_COLUMN: Column = {
  name: 'player',
  type: 'text',
  aliases: ['name', 'player name', 'member'],
};

/** The sheet of any team game: a row for each member, with the columns of the game's member input. */
export class TeamSheet implements SheetFormat<TeamView> {
  readonly nameColumn: Column = { name: 'team', type: 'text', aliases: ['team name'] };
  readonly entrantColumns = [COLOR_COLUMN];
  readonly memberColumns: Column[];
  readonly game: string;
  private readonly support: TeamSupport;
  private readonly roster: NonNullable<Game['shapes']['roster']>;

  constructor(
    { id, team, shapes }: Game,
    private readonly teams: TeamsService,
  ) {
    this.game = id;
    this.support = team!;
    this.roster = shapes.roster!;
    this.memberColumns = [
      PLAYER_COLUMN,
      ...columnsOf(team!.member).filter(({ name }) => name !== 'name'),
    ];
  }

  saved(caller: Caller): Promise<TeamView[]> {
    return this.teams.all(caller, { game: this.game });
  }

  async store(
    entrant: SheetEntrant,
    current: TeamView | undefined,
    context: SheetImport,
  ): Promise<string | undefined> {
    const { caller, columns, faults } = context;
    const members: object[] = [];
    for (const row of entrant.members) {
      const member = await faults.check(row.line, memberColumnAt, () =>
        this.readMember(row, context.lookup),
      );
      if (member) members.push(member);
    }
    // With bad rows left out, the team may seem too small, which would be no fault of its own.
    if (members.length === 0 && entrant.members.length > 0) return undefined;

    const team = await faults.check(entrant.line, teamColumnAt, () => {
      const game = { [this.game]: { [this.roster.listField]: members } };
      const input = readShape(CreateTeamInput, {
        name: entrant.name,
        color: entrant.values.color,
        game,
      });
      if (!current) return this.teams.create(caller, input);
      const color = colorChange(input.color, columns);
      return this.teams.update(caller, current.id, { ...input, color });
    });
    return team?.id;
  }

  async describe({ color, roster }: TeamView, lookup: SavedLookup): Promise<Described> {
    const stored = (roster[this.game] as Record<string, Cells[]>)[this.roster.listField]!;
    const members = stored.map(async (member) => {
      const { name, ...others } = (await this.support.rows?.write(member, lookup)) ?? member;
      return { [PLAYER_COLUMN.name]: name, ...others };
    });
    return { values: { color: color ?? undefined }, members: await Promise.all(members) };
  }

  /** Checked as a roster of one, so that each bad row is found whatever the others hold. */
  private async readMember({ values }: SheetRow, lookup: SavedLookup): Promise<object> {
    const { [PLAYER_COLUMN.name]: name, ...others } = values;
    const cells = { name, ...others };
    const member = (await this.support.rows?.read(cells, lookup)) ?? cells;
    await this.support.check(
      readShape(this.roster.input, { [this.roster.listField]: [member] }),
      lookup,
    );
    return member;
  }
}

function memberColumnAt(path: string): string {
  const field = path.replace(/^\w+\[0\]\.?/, '');
  return field === 'name' ? PLAYER_COLUMN.name : field;
}

function teamColumnAt(path: string): string {
  if (path === 'name') return 'team';
  return path === COLOR_COLUMN.name ? path : PLAYER_COLUMN.name;
}
