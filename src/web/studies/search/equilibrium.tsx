import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import { HeatMap } from '../../charts/heat-map.js';
import { IntervalChart } from '../../charts/interval-chart.js';
import { LOOKS } from '../../charts/looks.js';
import { MixChart } from '../../charts/mix-chart.js';
import { playbookOf } from '../../components/playbook-name.js';
import { Share } from '../../components/share.js';
import { percent } from '../../format.js';
import { entryOf } from '../../games/games.js';
import { describeMix, describeRules } from '../question.js';
import { WatchButton } from '../watch-button.js';
import { Ranking } from './ranking.js';
import { SaveButton } from './save-button.js';
import { Traits } from './traits.js';
import { describeEffort, type FindingsProps } from './winner.js';

type Equilibrium = Schemas['Equilibrium'];
type Props = FindingsProps & { equilibrium: Equilibrium };

/** A heat map of more needs the page's whole width. */
const MAX_BESIDE = 6;

export function EquilibriumFindings({ run, findings, equilibrium }: Props): VNode {
  const { mix, counter } = equilibrium;
  const rival = mix.length > 1 ? 'the mix' : 'it';
  return (
    <>
      <Verdict run={run} findings={findings} equilibrium={equilibrium} />
      {mix.length > 1 && <Mix game={run.game} equilibrium={equilibrium} />}
      {counter && (
        <section class="stack">
          <h2>The best replies to {rival}</h2>
          {mix.length > 1 && (
            <IntervalChart
              title="The best counter against each member"
              caption={
                <>
                  The scores of <bdi>{counter.name}</bdi>, with their 95% intervals.
                </>
              }
              headings={{ label: 'Against', share: 'Score' }}
              rows={mix.map(({ name }, place) => ({
                label: `${place + 1}. ${name}`,
                share: counter.headToHead[place]!,
                look: LOOKS.away,
              }))}
            />
          )}
          <Ranking game={run.game} ranking={findings.ranking} />
        </section>
      )}
      <Traits traits={findings.traits} against={mix.length > 1 ? 'the mix' : mix[0]!.name} />
    </>
  );
}

function Verdict({ run, findings, equilibrium }: Props): VNode {
  const { mix, counter, summary } = equilibrium;
  const first = mix[0]!;
  return (
    <section class="card stack verdict" aria-label="Verdict">
      <h2>{describeMix(run.game, equilibrium)}</h2>
      {mix.length > 1 && (
        <p>
          Choose your {entryOf(run.game).entrant} by chance with the shares below, so that an
          opponent cannot prepare for it.
        </p>
      )}
      <p>{summary}</p>
      <p class="muted">
        {describeEffort(findings)} Played by {playbookOf(first.entrant)}.{' '}
        {describeRules(run, first.example)}
      </p>
      <div class="row">
        {mix.length === 1 && (
          <>
            <WatchButton input={first.example} isPrimary>
              Watch it play
            </WatchButton>
            <SaveButton game={run.game} build={first}>
              Save it
            </SaveButton>
          </>
        )}
        {counter && (
          <>
            <WatchButton input={counter.example}>Watch the counter</WatchButton>
            <SaveButton game={run.game} build={counter}>
              Save the counter
            </SaveButton>
          </>
        )}
      </div>
    </section>
  );
}

function Mix({ game, equilibrium }: { game: GameId; equilibrium: Equilibrium }): VNode {
  const { mix, counter } = equilibrium;
  const rows = mix.map((member, place) => ({ ...member, label: `${place + 1}. ${member.name}` }));
  return (
    <section class="stack">
      <h2>The mix</h2>
      <div class="columns level">
        <MixChart title="Shares" caption="How often to field each build." rows={rows} />
        <IntervalChart
          title="Scores against the mix"
          caption="On fresh seeds, with 95% intervals. At an equilibrium none is over 50%. The best counter played again once chosen, so its scores elsewhere differ by chance."
          headings={{ label: 'Name', share: 'Score' }}
          rows={[
            ...rows.map(({ label, score }) => ({ label, share: score })),
            ...(counter
              ? [{ label: `Best counter: ${counter.name}`, share: counter.score, look: LOOKS.away }]
              : []),
          ]}
        />
      </div>
      <div class={mix.length > MAX_BESIDE ? 'stack' : 'columns level'}>
        <HeatMap
          title="Within the mix"
          caption="Each row's score against each column, in percent. Bold: not just chance."
          rows={mix.map(({ name, headToHead }) => ({ label: name, shares: headToHead }))}
        />
        <ol class="card ranking" aria-label="Members">
          {mix.map((member, place) => (
            <Member key={place} game={game} member={member} number={place + 1} />
          ))}
        </ol>
      </div>
    </section>
  );
}

interface MemberProps {
  game: GameId;
  member: Schemas['EquilibriumMember'];
  number: number;
}

function Member({ game, member, number }: MemberProps): VNode {
  const whose = <span class="visually-hidden"> member {number}</span>;
  return (
    <li>
      <span class="rank">{number}</span>
      <div class="stack">
        <h3>
          <bdi>{member.name}</bdi>
        </h3>
        <p>
          {percent(member.share)} of the mix. It scores <Share of={member.score} /> against it.
        </p>
      </div>
      <div class="row">
        <WatchButton input={member.example}>Watch{whose}</WatchButton>
        <SaveButton game={game} build={member}>
          Save{whose}
        </SaveButton>
      </div>
    </li>
  );
}
