import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../api/catalogue.js';
import { SideName } from '../components/side-name.js';
import { Table, type Column } from '../components/table.js';
import { count, words } from '../format.js';
import type { PlayedMatch, Side } from '../stage/moment.js';
import { nameOn, profileOf, sideKey, SIDES } from '../stage/reading.js';
import { Verdict } from './player/scoreboard.js';

/** A side or an entrant. Each of its figures that is a number gets a column. */
interface Line {
  side: Side;
  name: string;
  figures: object;
}

/** The parts of a game's statistics that are shown, if it has them. */
interface Statistics {
  home?: object;
  away?: object;
  entrants?: { id: string; side?: Side }[];
}

/** It stays folded until the end is on show, so as not to give it away. */
export function MatchResult({ match, isDue }: { match: PlayedMatch; isDue: boolean }): VNode {
  const tables = useMemo(() => <Tables match={match} />, [match]);
  return (
    <details class="card match-result" open={isDue}>
      <summary>Result and statistics</summary>
      {tables}
    </details>
  );
}

function Tables({ match }: { match: PlayedMatch }): VNode {
  const { scene, result } = match;
  const statistics = (result.statistics as Partial<Record<GameId, Statistics>>)[match.game] ?? {};
  const sides = SIDES.map((side) => {
    const key = sideKey(side);
    const figures = { score: result[`${key}Score`], ...statistics[key] };
    return { side, name: scene[key].name, figures };
  });
  const entrants = (Array.isArray(statistics.entrants) ? statistics.entrants : []).map(
    (figures) => {
      const side = figures.side ?? profileOf(scene, figures.id).side!;
      return { side, name: nameOn(scene, { id: figures.id, side }), figures };
    },
  );
  return (
    <div class="stack">
      <p>
        <Verdict match={match} />
      </p>
      {(statistics.home ?? entrants.length === 0) && <Figures heading="Side" lines={sides} />}
      {entrants.length > 0 && <Figures heading="Entrant" lines={entrants} />}
    </div>
  );
}

function Figures({ heading, lines }: { heading: string; lines: Line[] }): VNode {
  const numbersOf = ({ figures }: Line): Map<string, number> =>
    new Map(Object.entries<number>({ ...figures }).filter(([, value]) => Number.isFinite(value)));
  const columns: Column<Line>[] = [
    { heading, cell: ({ side, name }) => <SideName side={side}>{name}</SideName> },
    ...[...numbersOf(lines[0]!).keys()].map((name): Column<Line> => ({
      heading: words(name),
      cell: (line) => count(numbersOf(line).get(name) ?? 0),
      class: 'number',
    })),
  ];
  return <Table label={`${heading} statistics`} columns={columns} rows={lines} />;
}
