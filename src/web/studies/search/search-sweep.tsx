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
  // Every member of an equilibrium scores a half, so its counter is the one to follow.
  const isMix = sweep.some(({ result }) => result.equilibrium);
  const leader = isMix ? 'The best counter' : 'The winner';
  const series =
    name === undefined
      ? [{ label: `${leader}'s score`, look: LOOKS.main }]
      : [
          { label: `With ${name}`, look: LOOKS.main },
          { label: `Without ${name}`, look: LOOKS.other },
        ];
  const points = sweep.map(({ value, result }) => {
    const trait = result.traits.find((one) => keyOf(one) === followed);
    const shares =
      name === undefined ? [leadingScore(result)] : [trait?.score, trait?.scoreWithout];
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
          options={[{ value: '', label: leader }, ...options]}
          value={followed}
          onChange={setFollowed}
        />
      </div>
      <div class="columns level">
        <TrendChart
          title={name === undefined ? `${leader}'s score` : `Builds with and without ${name}`}
          caption="The whiskers are 95% intervals."
          axis={field.label}
          series={series}
          points={points}
        />
        <Table
          label={`The ${isMix ? 'mix' : 'winner'} at each value`}
          rows={sweep}
          columns={[
            { heading: field.label, cell: ({ value }) => setting(value) },
            {
              heading: isMix ? 'Mix' : 'Winner',
              cell: ({ result }) => <bdi>{winnerName(result)}</bdi>,
            },
            {
              heading: isMix ? 'Best counter' : 'Score',
              cell: ({ result }) => {
                const score = leadingScore(result);
                return score ? percent(score.estimate) : 'None';
              },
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

function winnerOf({
  megaBot,
  ranking,
}: Schemas['SearchFindings']): Pick<Schemas['ScoredEntrant'], 'name' | 'score'> {
  return megaBot ?? ranking[0]!;
}

/** The only build of a space has no counter. */
function leadingScore(findings: Schemas['SearchFindings']): Schemas['Estimate'] | undefined {
  return (findings.equilibrium ? findings.equilibrium.counter : winnerOf(findings))?.score;
}

function winnerName(findings: Schemas['SearchFindings']): string {
  if (findings.equilibrium)
    return findings.equilibrium.mix
      .map(({ name, share }) => `${percent(share)} ${name}`)
      .join('; ');
  const { name } = winnerOf(findings);
  const twin = findings.megaBot && twinsOf(findings.megaBot)[0];
  return twin ? `${name}, the same as ${twin.name}` : name;
}
