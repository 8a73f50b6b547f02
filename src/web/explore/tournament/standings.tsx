import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { PlaybookBadge } from '../../components/playbook-name.js';
import { Table, type Column } from '../../components/table.js';
import { count, counted, record } from '../../format.js';
import { roundName } from '../../tournament-labels.js';

type Standing = Schemas['Standing'];

const COLUMNS: Column<Standing>[] = [
  { heading: 'Rank', cell: ({ rank }) => rank, class: 'number' },
  {
    heading: 'Entrant',
    cell: ({ entrant, hadBye }) => (
      <>
        <bdi>{entrant.name}</bdi>
        <PlaybookBadge of={entrant} />
        {hadBye && <span class="muted"> (bye)</span>}
      </>
    ),
  },
  { heading: 'Points', cell: ({ points }) => count(points), class: 'number' },
  { heading: 'Won–lost–drawn', cell: record, class: 'number' },
  { heading: 'Score for', cell: ({ scoreFor }) => count(scoreFor), class: 'number optional' },
  { heading: 'Against', cell: ({ scoreAgainst }) => count(scoreAgainst), class: 'number optional' },
];

export function Standings({ tournament }: { tournament: Schemas['Tournament'] }): VNode {
  const { bracket, standings, completedRounds, totalRounds } = tournament;
  const outIn: Column<Standing> = {
    heading: 'Out in',
    cell: ({ eliminatedInRound }) => eliminatedInRound && roundName(tournament, eliminatedInRound),
    class: 'optional',
  };
  return (
    <>
      <Table label="Standings" columns={bracket ? [...COLUMNS, outIn] : COLUMNS} rows={standings} />
      <p class="muted">
        After {completedRounds} of {counted(totalRounds, 'round')}. Ranked by{' '}
        {bracket && 'the round reached, '}
        points (1 for a win, ½ for a draw), points among those level, score difference and seeding.
        {standings.some(({ hadBye }) => hadBye) &&
          ' So that a bye costs nothing, a first round that was won is left out of the comparison.'}
      </p>
    </>
  );
}
