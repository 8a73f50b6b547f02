import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Cells, TeamSupport } from '../../engine/game-support.js';
import type { Game } from '../../engine/game.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { isSameJson } from '../../engine/input/json.js';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import { cellChanges, originsOf } from '../sheets/changes.js';
import {
  COLOR_COLUMN,
  colorAfter,
  columnsOf,
  PLAYBOOK_COLUMN,
  playbookCell,
  PLAYER_COLUMN,
  type Column,
} from '../sheets/column.js';
import {
  PROGRAM_COLUMN,
  PROGRAM_COLUMNS,
  programCells,
  programIdAfter,
} from '../sheets/program-cells.js';
import type {
  Described,
  SheetEntrant,
  SheetFormat,
  SheetImport,
  SheetStore,
} from '../sheets/sheet-format.js';
import { CreateTeamInput, type TeamView } from './team.shapes.js';
import type { TeamsService } from './teams.service.js';

/** The sheet of any team game: a row for each member, with the columns of the game's member input. */
export class TeamSheet implements SheetFormat<TeamView> {
  readonly nameColumn: Column = { name: 'team', type: 'text', aliases: ['team name'] };
  readonly entrantColumns: Column[];
  readonly memberColumns: Column[];
  readonly game: string;
  private readonly support: TeamSupport;
  private readonly roster: NonNullable<Game['shapes']['roster']>;

  constructor(
    { id, team, shapes, catalogue, seam }: Game,
    private readonly teams: TeamsService,
  ) {
    this.game = id;
    this.entrantColumns = [COLOR_COLUMN, ...(seam ? PROGRAM_COLUMNS : []), PLAYBOOK_COLUMN];
    this.support = team!;
    this.roster = shapes.roster!;
    const classes = { usualValues: Object.keys(catalogue?.classes ?? {}) };
    this.memberColumns = [
      PLAYER_COLUMN,
      ...columnsOf(team!.member)
        .filter(({ name }) => name !== 'name')
        .map((column) => (column.name === 'class' ? { ...column, ...classes } : column)),
    ];
  }

  saved(caller: Caller): Promise<TeamView[]> {
    return this.teams.allReadable(caller, { game: this.game });
  }

  prepare(context: SheetImport<TeamView>): SheetStore<TeamView> {
    return { save: (team) => this.store(team, context) };
  }

  async describe(team: TeamView, lookup: SavedLookup): Promise<Described> {
    const members = this.membersOf(team).map(async (member) =>
      asCells((await this.support.rows?.write(member, lookup)) ?? member),
    );
    const values = {
      color: team.color ?? undefined,
      ...(await programCells(team.programId, lookup)),
      playbook: team.playbook,
    };
    return { values, members: await Promise.all(members) };
  }

  private async store(
    team: SheetEntrant<TeamView>,
    context: SheetImport,
  ): Promise<TeamView | undefined> {
    const { caller, columns, faults, lookup } = context;
    const { line, name, values, current } = team;
    const members = await this.membersAfter(team, context);
    // With bad rows left out, the team may seem too small, which would be no fault of its own.
    if (members.length === 0 && team.members.length > 0) return undefined;

    return faults.check(line, teamColumnAt, async () => {
      const game = { [this.game]: { [this.roster.listField]: members } };
      const programId = await programIdAfter(this.game, team, context);
      const playbook = playbookCell(current?.playbook, values.playbook, columns);
      const input = readShape(CreateTeamInput, {
        name,
        color: values.color,
        game,
        programId,
        playbook,
      });
      if (!current) return this.teams.create(caller, input);
      const color = colorAfter(current.color, input.color, columns);
      const { roster } = await this.support.check(input.game[this.game]!, lookup);
      const before = [current.name, current.color, current.roster[this.game], current.programId];
      if (current.playbook === playbook && isSameJson(before, [name, color, roster, programId]))
        return current;
      return this.teams.update(caller, current.id, { ...input, color, programId });
    });
  }

  /** The rows are the roster. A team with none keeps its own, unless that is how it was exported. */
  private async membersAfter(
    { current, members: rows, statesGame }: SheetEntrant<TeamView>,
    { columns, faults, lookup }: SheetImport,
  ): Promise<object[]> {
    const stored = current ? this.membersOf(current) : [];
    const missing = this.memberColumns.map(({ name }) => name).filter((name) => !columns.has(name));
    if (rows.length === 0) return statesGame && missing.length === 0 ? [] : stored;

    const shown = current ? (await this.describe(current, lookup)).members : [];
    const given = rows.map(({ values }) => values);
    const origins = columns.has(PLAYER_COLUMN.name) ? originsOf(given, shown) : [...stored.keys()];
    const members: object[] = [];
    for (const [place, { line, values }] of rows.entries()) {
      const origin = origins[place] ?? -1;
      const before = stored[origin];
      const isSame =
        before &&
        cellChanges(shown[origin]!, values, null).every(({ field }) => missing.includes(field));
      const kept = Object.entries(asCells(before ?? {})).filter(
        ([column, value]) => missing.includes(column) && value != null,
      );
      const member = isSame
        ? before
        : await faults.check(line, memberColumnAt, () => this.readKeeping(values, kept, lookup));
      if (member) members.push(member);
    }
    return members;
  }

  /** A saved value gives way where the row contradicts it, as a new class does a saved character. */
  private async readKeeping(
    values: Cells,
    kept: [string, Cells[string]][],
    lookup: SavedLookup,
  ): Promise<object> {
    let refusal: InvalidInput | undefined;
    for (const cells of [kept, ...kept.map((_cell, place) => kept.toSpliced(place, 1))]) {
      try {
        return await this.readMember({ ...Object.fromEntries(cells), ...values }, lookup);
      } catch (error) {
        if (!(error instanceof InvalidInput)) throw error;
        refusal ??= error;
      }
    }
    throw refusal!;
  }

  /** Checked as a roster of one, so that each bad row is found whatever the others hold. */
  private async readMember(values: Cells, lookup: SavedLookup): Promise<object> {
    const { [PLAYER_COLUMN.name]: name, ...others } = values;
    const cells = { name, ...others };
    const member = (await this.support.rows?.read(cells, lookup)) ?? cells;
    await this.support.check(
      readShape(this.roster.input, { [this.roster.listField]: [member] }),
      lookup,
    );
    return member;
  }

  private membersOf({ roster }: TeamView): Cells[] {
    return (roster[this.game] as Record<string, Cells[]>)[this.roster.listField]!;
  }
}

function asCells({ name, ...others }: Cells): Cells {
  return { [PLAYER_COLUMN.name]: name, ...others };
}

function memberColumnAt(path: string): string {
  const field = path.replace(/^\w+\[0\]\.?/, '');
  return field === 'name' ? PLAYER_COLUMN.name : field;
}

function teamColumnAt(path: string): string {
  if (path === 'name') return 'team';
  const isColumn = [COLOR_COLUMN, PROGRAM_COLUMN, PLAYBOOK_COLUMN].some(
    ({ name }) => name === path,
  );
  return isColumn ? path : PLAYER_COLUMN.name;
}
