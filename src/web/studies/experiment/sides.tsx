import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { useWorkshop } from '../../build/editing/workshop.js';
import { Loaded } from '../../components/feedback.js';
import { SideName } from '../../components/side-name.js';
import type { GameId } from '../../games/games.js';
import { GAME_STUDIES } from '../../games/studies.js';
import type { FindingsProps } from './verdict.js';

/** The two sides as they played, which is the only sight of one that was drawn at random. */
export function Sides({ run, findings }: FindingsProps): VNode {
  const game = run.game as GameId;
  const { input, swapped } = findings.examples.longest;
  const { kitUnder } = GAME_STUDIES[game];
  const { home, away, rules } = (input as Schemas['MatchInput']).game[game]!;
  const sides = [
    { side: 'HOME', name: run.home.name, value: swapped ? away : home },
    { side: 'AWAY', name: run.away.name, value: swapped ? home : away },
  ] as const;
  return (
    <Loaded from={useWorkshop(game)}>
      {({ editor, kit }) => (
        <section class="columns level" aria-label="The sides">
          {sides.map(({ side, name, value }) => (
            <div key={side} class={`card stack side-picker ${side.toLowerCase()}`}>
              <h3>
                <SideName side={side}>{name}</SideName>
              </h3>
              <editor.Summary kit={kitUnder?.(kit, rules ?? {}) ?? kit} value={value} />
            </div>
          ))}
        </section>
      )}
    </Loaded>
  );
}
