import type { VNode } from 'preact';
import type { Schemas } from '../../../api/api.js';
import { Share } from '../../../components/share.js';
import { Table, type Column } from '../../../components/table.js';
import { count, percent, words } from '../../../format.js';
import { WatchButton } from '../../watch-button.js';

const STANDINGS: Partial<Record<string, string>> = {
  PLACED: 'Has a place',
  FLOODS: 'Floods every good team',
  CARRIED: 'Is only carried',
  OUTCLASSED: 'Is outclassed',
  NO_TEAM: 'Fits in no team',
};

const TRIED: Column<Schemas['TriedCost']>[] = [
  { heading: 'Cost', cell: ({ cost }) => count(cost), class: 'number' },
  { heading: 'Standing', cell: ({ standing }) => describeStanding(standing) },
  {
    heading: 'Rough score',
    cell: ({ score }) => (typeof score === 'number' ? percent(score) : 'None'),
    class: 'number',
  },
  {
    heading: 'Classes with a place',
    cell: ({ places }) => count(places),
    class: 'number optional',
  },
];

/** Each class at one budget, with its best team at the proposed prices. */
export function ClassList({
  budget: { before, after },
}: {
  budget: Schemas['PricedBudget'];
}): VNode {
  return (
    <ul class="card ranking" aria-label="Classes">
      {after.classes.map(
        ({ name, cost, standing, team, members, teamSize, scoreWithout }, place) => {
          const old = before.classes[place]!.standing;
          return (
            <li key={place}>
              <span class="rank" aria-hidden="true">
                {standing === 'PLACED' ? '✓' : '✗'}
              </span>
              <div class="stack">
                <h3>
                  <bdi>{name}</bdi>, at {count(cost)} gold
                </h3>
                <p>
                  {describeStanding(standing)}.{' '}
                  {old !== standing && (
                    <span class="muted">Before: {describeStanding(old).toLowerCase()}.</span>
                  )}
                </p>
                {team && (
                  <p>
                    It is {members} of the {teamSize} in <bdi>{team.name}</bdi>, which scores{' '}
                    <Share of={team.score} />
                    {scoreWithout && `, and ${percent(scoreWithout.estimate)} without it`}.
                  </p>
                )}
              </div>
              <div class="row">
                {team && (
                  <WatchButton input={team.example}>
                    Watch<span class="visually-hidden"> the team of {name}</span>
                  </WatchButton>
                )}
              </div>
            </li>
          );
        },
      )}
    </ul>
  );
}

export function Unplaced({
  unplaced,
}: {
  unplaced: readonly Schemas['UnplacedClass'][];
}): VNode | null {
  if (unplaced.length === 0) return null;
  return (
    <section class="stack" aria-label="Without a place">
      <h2>Without a place</h2>
      {unplaced.map(({ class: key, name, isBeyondSaving, summary, tried }) => (
        <div key={key} class="card stack">
          <h3>
            <bdi>{name}</bdi>
            {isBeyondSaving && ': no price saves it'}
          </h3>
          <p>{summary}</p>
          {tried.length > 0 && (
            <details>
              <summary>The costs that were tried</summary>
              <Table label={`The costs that were tried for ${name}`} columns={TRIED} rows={tried} />
            </details>
          )}
        </div>
      ))}
    </section>
  );
}

function describeStanding(standing: string): string {
  return STANDINGS[standing] ?? words(standing);
}
