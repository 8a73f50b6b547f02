import type { Schemas } from '../../api/api.js';
import { setting, words } from '../../format.js';

type Config = Record<'home' | 'away', { members: { class: { key: string; name: string } }[] }>;

/** Words for `classes` and `classOverrides`. */
export function rpgRuleText(rule: string, value: object, config?: object): string {
  const { home, away } = (config ?? {}) as Partial<Config>;
  const fielded = [home, away].flatMap((side) => side?.members ?? []).map((one) => one.class);
  // What is not a word is the id of a saved class.
  const nameOf = (nameOrId: string): string =>
    fielded.find(({ key }) => key.toLowerCase() === nameOrId.toLowerCase())?.name ??
    (/^\w+$/.test(nameOrId) ? words(nameOrId.toLowerCase()) : 'a saved class');

  if (rule === 'classes') return (value as string[]).map(nameOf).join(', ');
  return (value as Schemas['RpgClassOverrideInput'][])
    .flatMap(({ class: name, abilities, customAbilities, ...stats }) => {
      const changes = Object.entries(stats).map(([stat, amount]) => `${stat} ${setting(amount!)}`);
      const gained = [
        ...(abilities ?? []).map((one) => words(one.toLowerCase())),
        ...(customAbilities ?? []).map((one) => one.name ?? 'a saved ability'),
      ];
      if (abilities ?? customAbilities)
        changes.push(`with ${gained.join(' and ') || 'fewer abilities'}`);
      return changes.map((change) => `${nameOf(name)} ${change}`);
    })
    .join(', ');
}
