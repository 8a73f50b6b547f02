import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { words } from '../format.js';

type Term = Pick<Schemas['GameTerm'], 'name' | 'description'>;

interface GlossaryProps {
  title: string;
  terms: readonly Term[];
  /** Those that users named, whose names stand as they are. */
  usersTerms?: readonly Term[];
}

/** What a game's terms mean, folded away until it is wanted. */
export function Glossary({ title, terms, usersTerms = [] }: GlossaryProps): VNode {
  const all = [...terms.map((term) => ({ ...term, name: words(term.name) })), ...usersTerms];
  return (
    <details>
      <summary>{title}</summary>
      <dl class="glossary">
        {all.map(({ name, description }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd class="muted">{description}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
