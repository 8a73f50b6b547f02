// The API names things by their paths in a request, and a form by its labels. This translates.
import { createContext } from 'preact';
import type { Schemas } from '../api/api.js';
import { words } from '../format.js';

/** A field or a group of fields that is on show. */
export interface Place {
  /** Where it stands in the request. */
  path: string;
  label?: string;
  /** Whether it is a box that is ticked for `false`. */
  isInverse?: boolean;
}

export interface FormState {
  faults: readonly Schemas['Fault'][];
  /** Those that show their own faults. While a path is handed on, two may have it. */
  owners: Place[];
  /** Those that only lend their names, such as a side. */
  named: Place[];
}

export const FormContext = createContext<FormState>({ faults: [], owners: [], named: [] });

/** Users' own text comes in double quotes, and is matched only to be passed over. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const PATH = String.raw`[a-z]\w*(?:\.[a-z]\w*|\[\d+\])*`;
const MENTION = new RegExp(
  String.raw`${QUOTED}|\b(?:([Ss]et|[Rr]aise|[Ll]ower) )?(${PATH})( to (?:be )?false|:)?`,
  'g',
);
const SURELY_A_PATH = /^(game|rules)\.|\[\d+\]/;
const GAME_PREFIX = /^game(\.\w+)?/;
/** Steps of a path that a form has no word for. */
const SILENT_STEPS = ['id', 'rules', 'arena', 'sweep', 'classOverrides'];

/** Sentences that explain the form of a request, and what they mean to someone who sends none. */
const SENTENCES: [RegExp, string][] = [
  [
    /There is no ([\w ]+) with the id ".*"\./,
    'This $1 is not among the saved ones. It may have been deleted.',
  ],
  [
    /Unknown class ".*"\. Use one of [A-Z_, ]+, or the id of a saved class\./,
    'This class is not among the saved ones. It may have been deleted.',
  ],
  [/A side is saved \(id\).* has none of these\./, 'Say how many players it has.'],
  [/With percentOf it is a percentage, of at most (\d+)\./, 'A percentage is at most $1.'],
  [
    /Every effect has onSelf, .* the target SELF\./,
    'Every effect is on the actor, so none acts on the target. Untick that, and choose the target Self.',
  ],
  [/Must be true or false\./, 'Must be on or off.'],
  [/A team needs exactly one of size and players\./, 'Say how many players it has.'],
];

/** A fault as the form says it. It begins with what it is about, unless it is shown right there. */
export function wordFault(
  { path, message }: Schemas['Fault'],
  places: readonly Place[],
  shownAt = '',
): string {
  const listed = message.replace(/^(Must be a list of \d+ to \d+) items/, `$1 ${nounAtEnd(path)}`);
  const plain = SENTENCES.reduce((text, [api, form]) => text.replace(api, form), listed);
  const text = plain.replace(MENTION, (all, verb?: string, mentioned?: string, tail?: string) =>
    mentioned === undefined ? all : (wordMention(mentioned, places, verb, tail) ?? all),
  );
  const subject = nameOf(path, places, shownAt);
  return subject === '' ? text : `${subject}: ${text}`;
}

/** Undefined if it is only a word of the sentence. */
function wordMention(
  mentioned: string,
  places: readonly Place[],
  verb?: string,
  tail = '',
): string | undefined {
  const place = places.find(({ path, label }) => label && `.${path}`.endsWith(`.${mentioned}`));
  if (!SURELY_A_PATH.test(mentioned) && !(verb && place)) return undefined;
  const name = mentioned.startsWith('game.')
    ? nameOf(mentioned, places)
    : (place?.label ?? nameOf(mentioned, []));
  if (tail === ':') return name && `${name}:`;
  const state = (tail === '') === (place?.isInverse ?? false) ? 'off' : 'on';
  if (verb === undefined) return tail === '' ? `“${name}”` : `“${name}” to be ${state}`;
  if (verb.toLowerCase() !== 'set') return `${verb} “${name}”`;
  return `${verb === 'Set' ? 'Turn' : 'turn'} ${state} “${name}”`;
}

/** The steps of a path that lie beyond `from`, such as "Owls, 2nd player, Speed". */
function nameOf(path: string, places: readonly Place[], from = ''): string {
  const start = Math.max(from.length, GAME_PREFIX.exec(path)?.[0].length ?? 0);
  return [...path.matchAll(/([^.[]+)(?:\[(\d+)\])?/g)]
    .flatMap(({ 0: step, 1: name = '', 2: position, index }) => {
      const upToHere = path.slice(0, index + step.length);
      if (upToHere.length <= start || SILENT_STEPS.includes(name)) return [];
      const label = places.find((place) => place.path === upToHere && place.label)?.label;
      return label ?? (position === undefined ? words(name) : itemOf(name, Number(position)));
    })
    .join(', ');
}

function nounAtEnd(path: string): string {
  return words(path.slice(path.lastIndexOf('.') + 1)).toLowerCase();
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** The item at 2 of `members` is the "3rd member". */
function itemOf(list: string, position: number): string {
  const noun = words(list.replace(/(?<=ss)es$|s$/, '')).toLowerCase();
  return `${position + 1}${ENDINGS[ORDINALS.select(position + 1)] ?? 'th'} ${noun}`;
}
