import {
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule, Type } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { GraphQLSchema } from 'graphql';
import { formatError } from './format-error.js';
import { requestLimitsPlugin } from './request-limits.js';

/** `hiddenTypes` are those that no field names, because only an interface leads to them. */
export function graphQlModule(hiddenTypes: Type[]): DynamicModule {
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    autoSchemaFile: true,
    sortSchema: true,
    buildSchemaOptions: { orphanedTypes: hiddenTypes },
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
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      requestLimitsPlugin,
    ],
    transformSchema: describeRoots,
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
