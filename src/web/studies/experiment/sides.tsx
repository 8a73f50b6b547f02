import type { VNode } from 'preact';
import type { ProgramReference } from '../../api/programs.js';
import { Loaded } from '../../components/feedback.js';
import { PlayedBy } from '../../components/playbook-name.js';
import { SideName } from '../../components/side-name.js';
import { entryOf } from '../../games/games.js';
import { useWorkshop } from '../../workshop/workshop.js';
import { contestIn } from '../question.js';
import type { FindingsProps } from './verdict.js';

/** The two sides as they played, which is the only sight of one that was drawn at random. */
export function Sides({ run, findings }: FindingsProps): VNode {
  const { game } = run;
  const kitUnder = entryOf(game).study?.kitUnder;
  const { home, away, rules } = contestIn(run, findings);
  const sides = [
    { side: 'HOME', value: home },
    { side: 'AWAY', value: away },
  ] as const;
  return (
    <Loaded from={useWorkshop(game)}>
      {({ editor, kit }) => (
        <section class="columns level" aria-label="The sides">
          {sides.map(({ side, value }) => (
            <div key={side} class={`card stack side-picker ${side.toLowerCase()}`}>
              <h3>
                <SideName side={side}>{value.name}</SideName>
              </h3>
              <p>
                <PlayedBy
                  program={value.program as ProgramReference | undefined}
                  playbook={value.playbook}
                />
              </p>
              <editor.Summary kit={kitUnder?.(kit, rules ?? {}) ?? kit} value={value} />
            </div>
          ))}
        </section>
      )}
    </Loaded>
  );
}
