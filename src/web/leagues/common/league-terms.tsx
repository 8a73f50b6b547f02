import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { fixedPlaybookOf, type League } from '../../api/leagues.js';
import { playbookOf } from '../../components/playbook-name.js';
import { count, counted, hintOf, setting, words, type Setting } from '../../format.js';
import { entryOf, useGames } from '../../games/games.js';
import { FORMATS } from '../../tournament-labels.js';

/** In the reader's own time zone, which it names. */
function moment(isoDate: string): string {
  return new Date(isoDate).toLocaleString(undefined, {
    ...{ weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
    ...{ hour: 'numeric', minute: '2-digit', timeZoneName: 'short' },
  });
}

/** Whether it takes entries, and until when. */
export function deadlineText({ status, opensAt, closesAt }: League): string {
  if (status === 'OPEN') {
    return closesAt
      ? `Entries close on ${moment(closesAt)}.`
      : 'Entries are open, with no deadline.';
  }
  if (status !== 'SCHEDULED') return `Entries closed${closesAt ? ` on ${moment(closesAt)}` : ''}.`;
  const close = closesAt ? `, and close on ${moment(closesAt)}` : '';
  return `Entries open on ${moment(opensAt!)}${close}.`;
}

export function turnout({ memberCount, entryCount }: League): string {
  return `${count(entryCount)} of ${counted(memberCount, 'member')} entered`;
}

export function finalText({ finalSize, finalFormat, finalMatchesPerPairing }: League): string {
  if (finalSize === 0) return 'There is no final.';
  const matches = counted(finalMatchesPerPairing, 'match', 'matches');
  const format = FORMATS[finalFormat].toLowerCase();
  return `After the close, up to ${finalSize} entries from the top of the ladder meet in a ${format}, with ${matches} to a pairing.`;
}

/** What every entry plays under. */
export function LeagueRules({ league }: { league: League }): VNode {
  const { game } = league;
  const { titleOf, served } = useGames();
  const described = served.value?.find(({ id }) => id === game);
  const rules = Object.entries(league.rules) as [string, Setting | object][];
  const ruleOf = (name: string): Schemas['GameRule'] | undefined =>
    described?.rules.find((rule) => rule.name === name);
  return (
    <section class="card stack" aria-label="Rules">
      <h2>Rules</h2>
      <p>
        Everyone plays {titleOf(game)} by its usual rules{rules.length > 0 ? ', and these:' : '.'}
      </p>
      {rules.length > 0 && (
        <dl class="league-rules">
          {rules.map(([name, value]) => (
            <div key={name}>
              <dt>
                {words(name)}: {valueText(game, name, value)}
              </dt>
              <dd class="muted">{hintOf(gistOf(ruleOf(name)?.description ?? ''))}</dd>
            </div>
          ))}
        </dl>
      )}
      <p>
        {fixedPlaybookOf(league)
          ? `Whoever gets no order from a program is played by ${playbookOf(league)}.`
          : 'Each entry chooses its own playbook.'}
      </p>
      <p>
        Each entry plays the others by itself, and a new one is rated afresh. {finalText(league)}
      </p>
    </section>
  );
}

/** A rule's first sentence. The rest tell what leaving it out does in a match, and not in a league. */
export function gistOf(description: string): string {
  return description.split(/(?<=\.) /)[0]!;
}

function valueText(game: string, rule: string, value: Setting | object): string {
  if (typeof value === 'object') return entryOf(game).ruleText(rule, value);
  return typeof value === 'string' ? words(value) : setting(value);
}
