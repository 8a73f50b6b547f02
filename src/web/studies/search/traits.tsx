import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { IntervalChart } from '../../charts/interval-chart.js';
import { LOOKS } from '../../charts/looks.js';
import { TrendChart } from '../../charts/trend-chart.js';
import { words } from '../../format.js';

type Trait = Schemas['SearchTrait'];

interface TraitsProps {
  traits: readonly Trait[];
  /** Whom the builds met, if not the field. */
  against?: string;
}

/** A chart for each parameter: classes, roles, or each number of a bot. */
export function Traits({ traits, against }: TraitsProps): VNode | null {
  // What every build has tells nothing.
  const telling = traits.filter(({ scoreWithout }) => scoreWithout);
  const parameters = [...new Set(telling.map(({ parameter }) => parameter))];
  if (parameters.length === 0) return null;
  const subject = parameters.length === 1 ? words(parameters[0]!).toLowerCase() : 'value';
  return (
    <section class="stack">
      <div>
        <h2>
          How each {subject} fares
          {against && (
            <>
              {' '}
              against <bdi>{against}</bdi>
            </>
          )}
        </h2>
        <p class="muted">The mean score of the builds that have it, with its 95% interval.</p>
      </div>
      <div class="chart-grid">
        {parameters.map((name) => (
          <ParameterChart
            key={name}
            title={words(name)}
            traits={telling.filter(({ parameter }) => parameter === name)}
          />
        ))}
      </div>
    </section>
  );
}

function ParameterChart({ title, traits }: { title: string; traits: Trait[] }): VNode {
  if (traits.every(({ value }) => typeof value === 'number')) {
    return (
      <TrendChart
        title={title}
        axis={title}
        series={[{ label: 'Score', look: LOOKS.main }]}
        points={traits.map(({ value, score }) => ({ value, shares: [score] }))}
      />
    );
  }
  return (
    <IntervalChart
      title={title}
      headings={{ label: title, share: 'With it', compared: 'Without it' }}
      rows={traits.map(({ parameter, value, name, score, scoreWithout }) => ({
        label: name === `${parameter} ${String(value)}` ? words(String(value)) : name,
        share: score,
        compared: scoreWithout,
      }))}
    />
  );
}
