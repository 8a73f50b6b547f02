import { InterfaceType } from '@nestjs/graphql';
import { defineEnum, type Given } from '../../../engine/input/fields.js';
import { pascalCase } from '../../../engine/input/spelling.js';
import { MAX_METADATA_BYTES, RUN_FIELDS } from '../../../games/game.shapes.js';
import { GAME_IDS } from '../../../games/registry.js';
import { PageArguments } from '../../../platform/paging.js';
import {
  ChoiceField,
  EnumField,
  IdField,
  IntField,
  JsonField,
  NumberField,
  ObjectField,
  TextField,
  TimeField,
} from '../../../platform/shapes/fields.js';
import { Arguments, defineClass, InputBase, Output } from '../../../platform/shapes/shape.js';
import type { RunStatus } from './run-status.js';

const MAX_WAIT_SECONDS = 30;
const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

const RUN_STATUS = defineEnum<RunStatus>('RunStatus', 'Where a run is in its life.', {
  QUEUED: 'Stored, and waiting for a worker.',
  RUNNING: 'Being worked on.',
  PAUSED: 'Stopped until it is resumed.',
  COMPLETED: 'Finished, with a result.',
  FAILED: 'Given up after repeated failures; `error` has the cause.',
  CANCELLED: 'Stopped by a caller.',
});

@Output('RunError', 'Why a run failed.')
class RunErrorView {
  @TextField('`WORKER_LOST`, `RULES_VERSION_UNAVAILABLE` or `INTERNAL`. More may come.')
  code!: string;

  @TextField('The cause, for a person to read.')
  message!: string;
}

@InterfaceType('Run', {
  description: 'Submitted work, which a worker resolves.',
  resolveType: (run: RunView) => pascalCase(run.kind),
})
export abstract class RunView {
  @IdField('Its id.')
  id!: string;

  @TextField('`match`, `experiment`, `search` or `tournament`.')
  kind!: string;

  @TextField("The game's id, such as `rpg`.")
  game!: string;

  @IntField('The version of the rules, fixed at submission.')
  rulesVersion!: number;

  @EnumField('Where it is in its life.', RUN_STATUS)
  status!: RunStatus;

  @TextField('With the entrants and rules, this decides everything.')
  seed!: string;

  @NumberField('The share that is done, from 0 to 1.')
  progress!: number;

  @ObjectField('Set when the status is FAILED.', RunErrorView, { optional: true })
  error!: RunErrorView | null;

  @JsonField("The caller's own data, as it was given.", { optional: true })
  metadata!: object | null;

  @IdField('For a match of a tournament, that tournament.', { optional: true })
  parentId!: string | null;

  @TextField('Where a person can follow it in a browser.')
  viewerUrl!: string;

  @TimeField('When it was submitted.')
  createdAt!: Date;

  @TimeField('When a worker first took it up.', { optional: true })
  startedAt!: Date | null;

  @TimeField('When it ended.', { optional: true })
  finishedAt!: Date | null;
}

export type RunInput = Given<typeof RUN_FIELDS>;
export const RunInput = defineClass<RunInput>(InputBase(), RUN_FIELDS);

@Arguments()
export class RunFilter extends PageArguments {
  @ChoiceField('Only runs of this game.', GAME_IDS, { optional: true })
  game?: string;

  @EnumField('Only runs with this status.', RUN_STATUS, { optional: true })
  status?: RunStatus;

  @IdField('Only runs in which this saved team, character or bot took part.', { optional: true })
  entrant?: string;

  @IdField('Only the matches of this tournament.', { optional: true })
  parentId?: string;

  @JsonField('Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.', {
    optional: true,
    max: MAX_METADATA_BYTES,
  })
  metadata?: object;
}

function WaitField(): PropertyDecorator {
  return NumberField('Holds the answer until the run ends, for at most this many seconds.', {
    optional: true,
    min: 0,
    max: MAX_WAIT_SECONDS,
  });
}

export class WaitQuery {
  @WaitField()
  wait?: number;
}

@Arguments()
export class WaitArguments {
  @WaitField()
  waitSeconds?: number;
}

export const IDEMPOTENCY_KEY_MEANING =
  'A repeat with the same key and input returns the first run.';

@Arguments()
export class SubmitOptions extends WaitArguments {
  @TextField(IDEMPOTENCY_KEY_MEANING, { optional: true, min: 1, max: MAX_IDEMPOTENCY_KEY_LENGTH })
  idempotencyKey?: string;
}
