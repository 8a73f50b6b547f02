import type { Type } from '@nestjs/common';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { meets, type Caller, type Need } from '../../platform/caller.js';
import { ArgumentsOf } from '../../platform/graphql/arguments.js';
import { CurrentCaller } from '../../platform/http/caller.decorator.js';
import { named } from '../../platform/resource-names.js';
import { Arguments, given, type ShapeClass } from '../../platform/shapes/shape.js';
import { GraphService } from './graph.service.js';

/** One row of a query that many share. */
const LOOKUP_COST = 10;
/** A part of its own in such a query. */
const PAGE_COST = 250;

@Arguments()
class NoArguments extends given({}) {}

/** A GraphQL field that leads from one object to another, or to a page of others. */
export interface Walk<From = never, Filter = unknown> {
  name: string;
  description: string;
  to: ShapeClass;
  /** It is null for any other caller, because no guard stands before a nested field. */
  need: Need;
  /** For a walk to a page. */
  filter?: ShapeClass<Filter>;
  resolve(graph: GraphService, caller: Caller, from: From, filter: Filter): Promise<object | null>;
}

/** A resolver for each of the walks, on each of the types. */
export function walksFrom<From>(
  types: readonly ShapeClass<From>[],
  ...walks: Walk<NoInfer<From>>[]
): Type[] {
  return types.flatMap((type) => walks.map((walk) => walkResolver(type, walk)));
}

function walkResolver(type: ShapeClass, walk: Walk): Type {
  const { name, description, to, need, filter } = walk;
  const complexity = filter ? PAGE_COST : LOOKUP_COST;

  @Resolver(() => type)
  class WalkResolver {
    constructor(private readonly graph: GraphService) {}

    @ResolveField(name, () => to, { description, complexity, nullable: true })
    resolve(
      // Whoever joins a league comes with no key, and is answered with a user.
      @CurrentCaller() caller: Caller | undefined,
      @Parent() from: never,
      @ArgumentsOf(filter ?? NoArguments) chosen: unknown,
    ): Promise<object | null> | null {
      return caller && meets(caller, need) ? walk.resolve(this.graph, caller, from, chosen) : null;
    }
  }
  return named(`${type.name}.${name}`, WalkResolver);
}
