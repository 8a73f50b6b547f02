import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../api/api.js';
import { withLinkToken } from '../api/credentials.js';
import { useLoad } from '../api/hooks.js';
import { isChallenge, listStandings, readLeague } from '../api/leagues.js';
import { ProgramName } from '../components/program-name.js';
import { SideName } from '../components/side-name.js';
import { SideColors } from '../components/side-colors.js';
import { words } from '../format.js';
import { listRules, useGames } from '../games/games.js';
import { sideKey, SIDES } from '../stage/reading.js';
import { roundName, tournamentTitle } from '../tournament-labels.js';

type Match = Schemas['Match'];

/** What a match is part of, what it is played under, and what it counts for. */
export function MatchTerms({ match }: { match: Match }): VNode {
  const { parentId, leagueId, unratedReason, countsForRecords } = match;
  const changes = listRules(match.game, match.changedRules, match.config);
  return (
    <section class="match-terms" aria-label="Terms">
      {leagueId && <LeagueTerms id={leagueId} match={match} />}
      {parentId && !leagueId && (
        <p>
          <strong>Tournament:</strong> <TournamentLink id={parentId} match={match} />
        </p>
      )}
      <Playbooks match={match} />
      {SIDES.map((side) => {
        const { program } = match[sideKey(side)];
        return (
          program && (
            <p key={side}>
              <strong>{words(side)} program:</strong> <ProgramName of={program} />
            </p>
          )
        );
      })}
      {changes && (
        <p>
          <strong>Changed rules:</strong> {changes}
        </p>
      )}
      {unratedReason && !leagueId && (
        <p>
          <strong>Not rated:</strong> {unratedReason}
          {!countsForRecords && ' It counts for no record either.'}
        </p>
      )}
    </section>
  );
}

function Playbooks({ match: { home, away } }: { match: Match }): VNode {
  return (
    <p>
      <strong>Playbook:</strong>{' '}
      {home.playbook === away.playbook
        ? `${words(home.playbook)}, on both sides`
        : `${words(home.playbook)} for Home, ${words(away.playbook)} for Away`}
    </p>
  );
}

/** The way back to the league, and whose the two sides are. */
function LeagueTerms({ id, match }: { id: string; match: Match }): VNode | null {
  const { value } = useLoad(
    (signal) => Promise.all([readLeague(id, signal), listStandings(id, signal)]),
    [id],
  );
  // A link to this one match may not read its league.
  if (!value) return null;
  const [league, standings] = value;
  const [home, away] = SIDES.map((side) => {
    const standing = standings.find(({ user }) => user.id === match[sideKey(side)].userId);
    return (
      <SideName key={side} side={side}>
        {standing?.displayName ?? 'A former member'}
      </SideName>
    );
  });
  return (
    <p>
      <strong>{isChallenge(match) ? 'Unrated challenge in' : 'League:'}</strong>{' '}
      <a href={withLinkToken(`/leagues/${id}`)}>
        <bdi>{league.name}</bdi>
      </a>{' '}
      ·{' '}
      <SideColors of={match}>
        {home} v {away}
      </SideColors>
    </p>
  );
}

function TournamentLink({ id, match }: { id: string; match: Match }): VNode {
  const { titleOf } = useGames();
  const { value: tournament } = useLoad(
    (signal) => unwrap(api.GET('/v1/tournaments/{id}', { params: { path: { id } }, signal })),
    [id],
  );
  const { round, pairing } = match.metadata as Record<'round' | 'pairing', number>;
  // A link to this one match may not read its tournament.
  if (!tournament) return <>Round {round}</>;
  return (
    <a href={withLinkToken(`/tournaments/${id}?round=${round}&pairing=${pairing}`)}>
      <bdi>{tournamentTitle(tournament, titleOf(match.game))}</bdi> · {roundName(tournament, round)}
    </a>
  );
}
