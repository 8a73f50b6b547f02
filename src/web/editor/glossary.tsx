import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { words } from '../format.js';

/** What a game's terms mean, folded away until it is wanted. */
export function Glossary(props: { title: string; terms: readonly Schemas['GameTerm'][] }): VNode {
  return (
    <details>
      <summary>{props.title}</summary>
      <dl class="glossary">
        {props.terms.map(({ name, description }) => (
          <div key={name}>
            <dt>{words(name)}</dt>
            <dd class="muted">{description}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
