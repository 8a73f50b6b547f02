import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import { Share } from '../../components/share.js';
import { WatchButton } from '../watch-button.js';
import { SaveButton } from './save-button.js';

type Ranked = Schemas['RankedEntrant'];

/** A longer list of rivals starts folded. */
const MAX_UNFOLDED = 3;

/** Such as "Statistically tied with ranks 1 and 3 to 6." */
export function describeTies(ranks: readonly number[]): string {
  if (ranks.length === 0) return '';
  const starts = ranks.filter((rank) => !ranks.includes(rank - 1));
  const ends = ranks.filter((rank) => !ranks.includes(rank + 1));
  const spans = starts.flatMap((start, index) => {
    const end = ends[index]!;
    return end - start > 1 ? `${start} to ${end}` : [...new Set([start, end])].map(String);
  });
  const list = new Intl.ListFormat('en-GB').format(spans);
  return `Statistically tied with ${ranks.length === 1 ? 'rank' : 'ranks'} ${list}.`;
}

export function Ranking({ game, ranking }: { game: GameId; ranking: Ranked[] }): VNode {
  return (
    <ol class="card ranking" aria-label="Ranking">
      {ranking.map((ranked) => (
        <Place key={ranked.rank} game={game} ranked={ranked} />
      ))}
    </ol>
  );
}

function Place({ game, ranked }: { game: GameId; ranked: Ranked }): VNode {
  const { id, rank, name, score, tiedWith, beatenBy, example } = ranked;
  // A member of a mix is among its own opponents, with a score that is sure.
  const against = ranked.against.filter((rival) => rival.score.low < rival.score.high);
  const whose = <span class="visually-hidden"> rank {rank}</span>;
  return (
    <li>
      <span class="rank">{rank}</span>
      <div class="stack">
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p>
          <Share of={score} /> {describeTies(tiedWith)}
        </p>
        {against.length > 0 && (
          <Rivals heading="Its score against each opponent" rivals={against} />
        )}
        {beatenBy.length > 0 ? (
          <Rivals heading="What beats it, and by what score" rivals={beatenBy} />
        ) : (
          <p class="rivals muted">Nothing was found that beats it.</p>
        )}
      </div>
      <div class="row">
        <WatchButton input={example}>Watch{whose}</WatchButton>
        {!id && (
          <SaveButton game={game} build={ranked}>
            Save{whose}
          </SaveButton>
        )}
      </div>
    </li>
  );
}

function Rivals({
  heading,
  rivals,
}: {
  heading: string;
  rivals: Schemas['ScoredEntrant'][];
}): VNode {
  return (
    <details class="rivals" open={rivals.length <= MAX_UNFOLDED}>
      <summary>{heading}</summary>
      <ul>
        {rivals.map(({ name, score }, index) => (
          <li key={index}>
            <bdi>{name}</bdi>: <Share of={score} />
            {score.low <= 0.5 && score.high >= 0.5 && (
              <span class="muted">, which could be chance</span>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
