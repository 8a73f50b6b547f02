import { newId } from '../../src/platform/ids.js';
import type { Served } from './deployment.js';
import { eventually } from './eventually.js';
import { party, rpgMatch } from './rpg-inputs.js';

/** Column names, with an SQL expression for each. */
type Columns = Record<string, string | number>;

const FAR_FUTURE = Date.UTC(3000, 0);

/** Stays queued, until a retry makes it due. */
export const NOT_DUE: Columns = { dueAt: FAR_FUTURE };

/** Keeps a thread busy for longer than any test, by a time limit that the API would refuse. */
const ENDLESS: Columns = { spec: `replace(spec, ':10000', ':2000000000')` };

/** Puts runs that the API would never make into the database, for the sweeper to find. */
export class PlantedRuns {
  private templateId: string | undefined;

  constructor(private readonly server: Served) {}

  /** Stores a queued Bard against Bard, but for the given columns, and gives its id. */
  async plant(changes: Columns = {}): Promise<string> {
    const { api, database } = this.server;
    this.templateId ??= (await api.play(rpgMatch(party('BARD'), party('BARD')))).id;
    const id = newId();
    const copied = [
      'workspaceId',
      'kind',
      'game',
      'rulesVersion',
      'seed',
      'spec',
      'turn',
      'createdAt',
    ];
    const columns = {
      ...Object.fromEntries(copied.map((name) => [name, `"${name}"`])),
      ...{ id: `'${id}'`, status: `'QUEUED'`, progress: 0, attempt: 1, failures: 0, dueAt: 0 },
      ...{ stage: 0, waitingFor: 0, stageProgress: 0 },
      ...changes,
    };
    await database.sql(
      `INSERT INTO runs ("${Object.keys(columns).join('", "')}")
       SELECT ${Object.values(columns).join(', ')} FROM runs WHERE id = '${this.templateId}'`,
    );
    return id;
  }

  /** Gives the id of an endless match, once a worker holds it. */
  async startEndless(changes: Columns = {}): Promise<string> {
    const id = await this.plant({ ...ENDLESS, ...changes });
    await eventually(async () => expect((await this.row(id)).status).toBe('RUNNING'));
    return id;
  }

  async row(id: string): Promise<Record<string, unknown>> {
    return (await this.server.database.sql(`SELECT * FROM runs WHERE id = '${id}'`))[0];
  }
}

/** Turns a finished run into a paused one, which no request could do without a race. */
export async function holdRun({ database }: Served, id: string, seed?: string): Promise<void> {
  await database.sql(
    `UPDATE runs SET status = 'PAUSED', "finishedAt" = NULL, seed = ${seed ? `'${seed}'` : 'seed'},
       output = CASE WHEN kind = 'tournament' THEN output END WHERE id = '${id}'`,
  );
}
