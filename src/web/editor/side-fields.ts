import type { GameId } from '../api/catalogue.js';

/** One of a side's own fields. */
export interface SideField {
  name: string;
  description: string;
  /** `integer`, `number`, `boolean` or `string`. Anything else is nested. */
  type?: string;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  /** The default, as the description words it. */
  usual?: string;
}

interface JsonSchema extends Partial<
  Pick<SideField, 'description' | 'type' | 'minimum' | 'maximum'>
> {
  $ref?: string;
  allOf?: JsonSchema[];
  /** The second of them is null. */
  anyOf?: JsonSchema[];
  enum?: string[];
  properties?: Record<string, JsonSchema>;
}

interface OpenApi {
  components: { schemas: Record<string, JsonSchema> };
}

const COMMON_FIELDS = [
  'id',
  'random',
  'name',
  'color',
  'program',
  'programId',
  'programRevision',
  'playbook',
];

/** The catalogue does not describe sides, so this reads the server's OpenAPI document. */
export async function loadSideFields(game: GameId, signal: AbortSignal): Promise<SideField[]> {
  const response = await fetch('/openapi.json', { signal });
  if (!response.ok) throw new Error("The server's description of its API could not be read.");
  const { schemas } = ((await response.json()) as OpenApi).components;
  const resolve = ({ $ref, allOf, anyOf, ...own }: JsonSchema = {}): JsonSchema => {
    const base = $ref === undefined ? (allOf ?? anyOf)?.[0] : schemas[$ref.split('/').at(-1)!];
    return { ...(base && resolve(base)), ...own };
  };
  const match = resolve(schemas.MatchGameInput?.properties?.[game]);
  return Object.entries(resolve(match.properties?.home).properties ?? {})
    .filter(([name]) => !COMMON_FIELDS.includes(name))
    .map(([name, schema]) => fieldOf(name, resolve(schema)));
}

function fieldOf(name: string, schema: JsonSchema): SideField {
  const { description = '', type, minimum, maximum } = schema;
  // A list that will grow is no enum, but a string whose description names its values.
  const choices = schema.enum ?? /One of (\w+(?:, \w+)*)\./.exec(description)?.[1]!.split(', ');
  const usual = /Default: (.+?)\.(?: |$)/.exec(description)?.[1];
  return { name, description, type, choices, minimum, maximum, usual };
}
