import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule, Type } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { isObjectType, type GraphQLSchema } from 'graphql';
import { meterFields } from './field-meter.js';
import { formatError } from './format-error.js';
import { requestLimitsPlugin } from './request-limits.js';
import { refuseWithheldFields } from './withheld-fields.js';

/** `hiddenTypes` are those that no field names, because only an interface leads to them. */
export function graphQlModule(hiddenTypes: Type[]): DynamicModule {
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    autoSchemaFile: true,
    sortSchema: true,
    // Nest's check is a whole introspection at every start. Apollo validates the schema anyway.
    buildSchemaOptions: { orphanedTypes: hiddenTypes, skipCheck: true },
    introspection: true,
    // Nest's page loads from a CDN, so the playground is served separately.
    graphiql: false,
    autoTransformHttpErrors: false,
    // Or Nest would turn the 401 for a missing key back into 200.
    preserveHttpStatusForExecutionErrors: false,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    fieldResolverEnhancers: ['filters'],
    plugins: [
      // It would run a hook for every field, only to find that nothing may be cached.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      requestLimitsPlugin,
    ],
    transformSchema: (schema) =>
      meterFields(refuseWithheldFields(resolveDerivedFields(describeRoots(schema)))),
    formatError,
  });
}

function describeRoots(schema: GraphQLSchema): GraphQLSchema {
  const roots = [
    [schema.getQueryType(), 'Everything that can be read.'],
    [schema.getMutationType(), 'Everything that can be made, changed or started.'],
    [schema.getSubscriptionType(), 'Everything that can be followed, over graphql-ws.'],
  ] as const;
  for (const [root, description] of roots) if (root) root.description = description;
  return schema;
}

/** Nest could do this only with middleware, which costs a promise for each entity of each frame. */
function resolveDerivedFields(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const field of types.flatMap((type) => Object.values(type.getFields()))) {
    const { derive } = field.extensions;
    if (derive) field.resolve = derive as (holder: unknown) => unknown;
  }
  return schema;
}
