import type { VNode } from 'preact';
import { useLatest, useLoad } from '../../api/hooks.js';
import type { Rules, SideInput } from '../../api/sides.js';
import { randomText } from '../../components/draft.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { GroupFault } from '../../components/form.js';
import { drawAgainst, opponentToMatch } from '../../workshop/side-check.js';
import { SidePreview } from '../../workshop/side-views.js';
import type { Workshop } from '../../workshop/workshop.js';

interface ShownEnemyProps {
  workshop: Workshop;
  path: string;
  rules: Rules;
  opponent: SideInput;
  /** Absent while the enemy is left to the match to draw. */
  seed?: string;
  onSeedChange: (seed?: string) => void;
}

/** A random enemy, which can be seen before the match. */
export function ShownEnemy({ seed, onSeedChange, ...side }: ShownEnemyProps): VNode {
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => onSeedChange(randomText())}>
          {seed === undefined ? 'Show the enemy' : 'Draw another'}
        </button>
        {seed !== undefined && (
          <button type="button" onClick={() => onSeedChange(undefined)}>
            Hide it
          </button>
        )}
      </div>
      {seed === undefined ? <Surprise path={side.path} /> : <DrawnEnemy {...side} seed={seed} />}
    </>
  );
}

export function Surprise({ path }: { path: string }): VNode {
  return (
    <>
      <Empty>It is drawn as the match starts.</Empty>
      <GroupFault path={path} />
    </>
  );
}

function DrawnEnemy(props: Omit<ShownEnemyProps, 'onSeedChange'>): VNode {
  const { workshop, path, rules, opponent, seed } = props;
  // An enemy stays with the rules that it was drawn under, until the next one arrives.
  const draw = useLoad(
    (signal) => drawAgainst(workshop, props, signal),
    [rules, seed, opponentToMatch(workshop, rules, opponent)],
  );
  const latest = useLatest(draw);
  return (
    <Loaded from={{ ...draw, value: latest }}>
      {(enemy) => <SidePreview {...enemy} workshop={workshop} path={path} />}
    </Loaded>
  );
}
