import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { playbookOf } from '../../components/playbook-name.js';
import { Share } from '../../components/share.js';
import { count } from '../../format.js';
import { entryOf } from '../../games/games.js';
import { describeRules } from '../question.js';
import { WatchButton } from '../watch-button.js';
import { describeTies } from './ranking.js';
import { SaveButton } from './save-button.js';

export interface FindingsProps {
  run: Schemas['Search'];
  findings: Schemas['SearchFindings'];
}

/** The answer in plain words. */
export function Winner({ run, findings }: FindingsProps): VNode {
  const { game } = run;
  const best = findings.ranking[0]!;
  const { name, score, tiedWith, against, example } = best;
  const noun = against.length > 0 ? 'counter' : entryOf(game).entrant;
  const isSure = findings.candidates === findings.spaceSize;
  return (
    <section class="card stack verdict" aria-label="Verdict">
      <h2>
        The best {noun}
        {isSure ? '' : ' found'}: <bdi>{name}</bdi>
      </h2>
      <p>
        It scores <Share of={score} /> against {describeRivals(against)}. {describeTies(tiedWith)}
      </p>
      <p class="muted">
        {describeEffort(findings)} Played by {playbookOf(best.entrant)}.{' '}
        {describeRules(run, example)}
      </p>
      <div class="row">
        <WatchButton input={example} isPrimary>
          Watch it play
        </WatchButton>
        <SaveButton game={game} build={best}>
          Save it
        </SaveButton>
      </div>
    </section>
  );
}

function describeRivals([first, ...others]: Schemas['ScoredEntrant'][]): VNode | string {
  if (!first) return 'the whole field';
  return others.length === 0 ? <bdi>{first.name}</bdi> : `${others.length + 1} opponents`;
}

export function describeEffort({
  spaceSize,
  candidates,
  trials,
}: Schemas['SearchFindings']): string {
  if (spaceSize === 1) return 'It is the only build, so it played itself.';
  const matches = `in ${count(trials)} matches`;
  return candidates === spaceSize
    ? `All ${count(spaceSize)} builds were tried, ${matches}.`
    : `${count(candidates)} of ${count(spaceSize)} builds were tried, ${matches}, so a better one may exist.`;
}
