import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/api.js';
import { LOOKS } from '../../charts/looks.js';
import { TrendChart } from '../../charts/trend-chart.js';
import { SelectField } from '../../components/fields.js';
import { Table } from '../../components/table.js';
import { percent, setting } from '../../format.js';
import type { SweptField } from '../question.js';
import { twinsOf } from './bot-design.js';

type Trait = Schemas['SearchTrait'];

interface SearchSweepProps {
  field: SweptField;
  sweep: Schemas['SearchSweepPoint'][];
  /** Those of all the findings. */
  traits: readonly Trait[];
}

/** How the winner, or the builds with any one trait, fare at each value. */
export function SearchSweep({ field, sweep, traits }: SearchSweepProps): VNode {
  const [followed, setFollowed] = useState(field.trait ? keyOf(field.trait) : '');
  const names = new Map(traits.map((trait) => [keyOf(trait), trait.name]));
  const options = [...names]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  const name = names.get(followed);
  const series =
    name === undefined
      ? [{ label: "The winner's score", look: LOOKS.main }]
      : [
          { label: `With ${name}`, look: LOOKS.main },
          { label: `Without ${name}`, look: LOOKS.other },
        ];
  const points = sweep.map(({ value, result }) => {
    const trait = result.traits.find((one) => keyOf(one) === followed);
    const shares =
      name === undefined ? [winnerOf(result).score] : [trait?.score, trait?.scoreWithout];
    return { value, shares };
  });
  return (
    <section class="stack" aria-label="Sweep">
      <div class="row spread">
        <h2>
          Sweep: <bdi>{field.label}</bdi>
        </h2>
        <SelectField
          path="followed"
          label="Chart the score of"
          options={[{ value: '', label: 'The winner' }, ...options]}
          value={followed}
          onChange={setFollowed}
        />
      </div>
      <div class="columns level">
        <TrendChart
          title={name === undefined ? "The winner's score" : `Builds with and without ${name}`}
          caption="The whiskers are 95% intervals."
          axis={field.label}
          series={series}
          points={points}
        />
        <Table
          label="The winner at each value"
          rows={sweep}
          columns={[
            { heading: field.label, cell: ({ value }) => setting(value) },
            { heading: 'Winner', cell: ({ result }) => <bdi>{winnerName(result)}</bdi> },
            {
              heading: 'Score',
              cell: ({ result }) => percent(winnerOf(result).score.estimate),
              class: 'number',
            },
          ]}
        />
      </div>
    </section>
  );
}

function keyOf({ parameter, value }: Trait): string {
  return `${parameter}/${String(value)}`;
}

function winnerOf({ megaBot, ranking }: Schemas['SearchFindings']): Schemas['ScoredEntrant'] {
  return megaBot ?? ranking[0]!;
}

function winnerName(findings: Schemas['SearchFindings']): string {
  const { name } = winnerOf(findings);
  const twin = findings.megaBot && twinsOf(findings.megaBot)[0];
  return twin ? `${name}, the same as ${twin.name}` : name;
}
