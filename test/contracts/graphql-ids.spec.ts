import { readFileSync } from 'node:fs';
import {
  buildSchema,
  isObjectType,
  NoDeprecatedCustomRule,
  parse,
  validate,
  type GraphQLObjectType,
} from 'graphql';
import { PLAYGROUND_EXAMPLES } from '../../src/app/playground-examples.js';
import { apolloCacheConfig } from '../../src/client/index.js';
import { CODE_BLOCKS } from '../support/docs-examples.js';

const schema = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));
const withIds = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .filter((type) => 'id' in type.getFields());
const isDeprecated = (type: GraphQLObjectType) => Boolean(type.getFields().id!.deprecationReason);

/** On these, one id is one object across the server. Any other `id` needs a `graphQlName`. */
const GLOBAL = `Ability Bot Character CharacterClass Chassis Experiment Game Key League LeagueEntry
  Match NewKey NewUserToken Program ProgramSummary PublicUser Search Team Tournament User UserToken
  Weapon Webhook WebhookDelivery WebhookWithSecret Workspace`.split(/\s+/);

test('every `id` is global or deprecated', () => {
  const undeprecated = withIds.filter((type) => !isDeprecated(type));

  expect(undeprecated.map(String).sort()).toEqual(GLOBAL);
});

test.each(withIds.filter(isDeprecated))(
  "$name's `id` has a successor, and a cache setting",
  (type) => {
    const fields = type.getFields();
    const [, successor] = /`(\w+)`/.exec(fields.id!.deprecationReason!)!;

    expect(String(fields[successor!]!.type)).toBe(String(fields.id!.type));
    expect(apolloCacheConfig.typePolicies[type.name]).toMatchObject({ keyFields: false });
  },
);

test('no example selects a deprecated field', () => {
  const blocks = CODE_BLOCKS.filter(({ language }) => language === 'graphql');
  const faults = [PLAYGROUND_EXAMPLES, ...blocks.map(({ code }) => code)].flatMap((example) =>
    validate(schema, parse(example), [NoDeprecatedCustomRule]),
  );

  expect(faults.map(({ message }) => message)).toEqual([]);
});
