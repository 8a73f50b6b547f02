import type { VNode } from 'preact';
import { allItems, api, type Schemas } from '../../api/api.js';
import { useLoad } from '../../api/hooks.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { useAddress } from '../../components/navigation.js';
import { isPlayed } from '../../stage/moment.js';
import { prefersStillness } from '../../stage/stillness.js';
import { roundName } from '../../tournament-labels.js';
import { Player } from '../../watch/player/player.js';

interface PairingShowProps {
  tournament: Schemas['Tournament'];
  pairing: Schemas['Pairing'];
  /** How many results come before this pairing's. */
  shown: number;
}

/** Plays a pairing's matches in turn. */
export function PairingShow({ tournament, pairing, shown }: PairingShowProps): VNode {
  const { query, addressWith } = useAddress();
  const filter = { parentId: tournament.id, metadata: { pairing: pairing.number } };
  const matches = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/matches', { params: { query: { ...filter, after } }, signal }),
      ),
    [filter],
  );
  const { matchesPerPairing } = tournament;
  const ordinal = Math.min(Number(query.match) || 1, matchesPerPairing);
  const isLast = ordinal === matchesPerPairing;
  const personAt = ({ userId, name }: Schemas['MatchSide']): string => {
    const side = [pairing.first, pairing.second].find((one) => one?.entrant.userId === userId);
    return side ? `${side.entrant.name} (${name})` : name;
  };
  return (
    <>
      <div class="row spread">
        <h2>
          {roundName(tournament, pairing.round)}: match {ordinal} of {matchesPerPairing}
        </h2>
        <div class="row">
          {!isLast && (
            <a class="button primary" href={addressWith({ match: String(ordinal + 1) })}>
              Next match
            </a>
          )}
          <a
            class={isLast ? 'button primary' : 'button'}
            href={addressWith({ shown: String(shown + 1), match: '' })}
          >
            Show the result
          </a>
        </div>
      </div>
      <Loaded from={matches}>
        {(newestFirst) => {
          const match = newestFirst.at(-ordinal);
          if (!match || !isPlayed(match)) return <Empty>This match has no replay any more.</Empty>;
          const start = { tick: 0, isPlaying: !prefersStillness() };
          const scene = {
            ...match.scene,
            home: { ...match.scene.home, name: personAt(match.home) },
            away: { ...match.scene.away, name: personAt(match.away) },
          };
          return (
            <Player key={match.id} match={{ ...match, scene }} start={start} isBare hasHighlights />
          );
        }}
      </Loaded>
    </>
  );
}
