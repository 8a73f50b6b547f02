import type { Type } from '@nestjs/common';
import { pascalCase } from '../engine/input/spelling.js';

/** Every spelling that the two APIs need of one kind of thing. */
export interface ResourceNames {
  /** "character class" */
  noun: string;
  /** "character classes" */
  plural: string;
  /** "CharacterClass" */
  type: string;
  /** "CharacterClasses" */
  pluralType: string;
  /** "characterClass" */
  field: string;
  /** "characterClasses", or "chassisList" where the plural is the singular. */
  listField: string;
  /** "character-classes" */
  path: string;
  /** "Character classes" */
  heading: string;
}

export function resourceNames(noun: string, plural = `${noun}s`): ResourceNames {
  const type = pascalCase(noun);
  const pluralType = pascalCase(plural) + (plural === noun ? 'List' : '');
  const lowerFirst = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);
  return {
    noun,
    plural,
    type,
    pluralType,
    field: lowerFirst(type),
    listField: lowerFirst(pluralType),
    path: plural.replaceAll(' ', '-'),
    heading: plural.charAt(0).toUpperCase() + plural.slice(1),
  };
}

/** Names a class that a function made, so that Nest and stack traces can tell it from its twins. */
export function named(name: string, made: Type): Type {
  return Object.defineProperty(made, 'name', { value: name });
}
