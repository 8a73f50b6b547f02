import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { GameId } from '../api/catalogue.js';
import { useLoad } from '../api/hooks.js';
import { fixedPlaybookOf, listLeagues, rulesOf, type League } from '../api/leagues.js';
import { currentViewer } from '../api/viewer.js';
import { ErrorNote } from '../components/feedback.js';
import { startingSide } from '../workshop/league-side.js';
import type { Bench } from './trials/use-bench.js';

interface LeagueBarProps {
  game: GameId;
  bench: Bench;
  /** Saves the program, and goes on to that league's entry form. */
  onEnter: (league: League) => void;
}

/** For a user with an open league of this game: practice under its rules, and the way back to it. */
export function LeagueBar({ game, bench, onEnter }: LeagueBarProps): VNode {
  const { trials, revise } = bench;
  const wanted = useLocation().query.league ?? trials.league?.id;
  const leagues = useLoad(
    async (signal) => {
      if (!currentViewer().user) return [];
      const open = await listLeagues({ game, status: 'OPEN' }, signal);
      const league = open.find(({ id }) => id === wanted) ?? open[0];
      if (league) {
        const lineup = await startingSide(league, signal);
        // Rules that the user has changed since stay changed.
        const rules =
          league.id === trials.league?.id ? {} : { rules: rulesOf(league), playbook: undefined };
        revise({ league: { id: league.id, lineup, playbook: fixedPlaybookOf(league) }, ...rules });
      }
      return open;
    },
    [game],
  );
  return (
    <>
      <ErrorNote error={leagues.error} retry={leagues.reload} />
      {leagues.value?.map((league) => {
        const isPractised = league.id === trials.league?.id;
        const hasItsRules =
          JSON.stringify(trials.rules) === JSON.stringify(league.rules) &&
          (fixedPlaybookOf(league) ?? bench.playbook) === bench.playbook;
        return (
          <div key={league.id} class="note row spread">
            <p>
              <a href={`/leagues/${league.id}`}>
                <bdi>{league.name}</bdi>
              </a>
              {isPractised && hasItsRules && ': Run and Compare play under its rules.'}
            </p>
            <div class="row">
              {isPractised && !hasItsRules && (
                <button
                  type="button"
                  onClick={() => revise({ rules: rulesOf(league), playbook: undefined })}
                >
                  Go back to its rules
                </button>
              )}
              <button type="button" onClick={() => onEnter(league)}>
                Save and enter it…
              </button>
            </div>
          </div>
        );
      })}
    </>
  );
}
