import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../api/api.js';
import type { Language } from '../api/programs.js';
import { TextField } from '../components/fields.js';
import type { GuideRow } from './code/completion.js';

interface ReferenceProps {
  guide: Schemas['ProgramGuide'];
  language: Language;
}

/** Every field of a game's sight and orders, as the chosen language writes it. */
export function Reference({ guide, language }: ReferenceProps): VNode {
  const [sought, setSought] = useState('');
  const isPython = language === 'python';
  const matching = (rows: readonly GuideRow[]): GuideRow[] =>
    rows.filter(({ path, description }) =>
      `${path} ${description}`.toLowerCase().includes(sought.trim().toLowerCase()),
    );
  // The rules are many, and seldom what is looked for.
  const isRule = ({ path }: GuideRow): number => Number(/^rules\b/.test(path));
  const sight = guide.sight.toSorted((a, b) => isRule(a) - isRule(b));
  const inSight = (path: string): string =>
    (isPython ? `sight${path.replace(/\.?(\w+)/g, '["$1"]')}` : `sight.${path}`).replaceAll(
      '[]',
      '[i]',
    );
  return (
    <div class="card stack reference">
      <p>
        Your <code>decide(sight)</code> is called whenever your side may act. It returns{' '}
        {guide.isPerPlayer ? 'an order under the id of each player that you play' : 'one order'}.
        Whoever gets no order is played by the built-in playbook. Variables outside{' '}
        <code>decide</code> last for one match.
      </p>
      <TextField path="find" label="Find a field" value={sought} onChange={setSought} />
      <Rows title="Orders" rows={matching(guide.orders)} spell={(path) => path} />
      <Rows title="Sight" rows={matching(sight)} spell={inSight} />
    </div>
  );
}

interface RowsProps {
  title: string;
  rows: readonly GuideRow[];
  spell: (path: string) => string;
}

function Rows({ title, rows, spell }: RowsProps): VNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {rows.length === 0 && <p class="muted">No field matches.</p>}
      <dl>
        {rows.map(({ path, type, description }) => (
          <div key={path} class={path.includes('.') ? 'inner' : undefined}>
            <dt>
              <code>{spell(path)}</code> <span class="muted">{type}</span>
            </dt>
            <dd>
              {description
                .split('`')
                .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
