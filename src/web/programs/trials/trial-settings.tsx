import type { VNode } from 'preact';
import { nameWithOwner, type Owned } from '../../api/ownership.js';
import { CLASSIC } from '../../api/sides.js';
import { Field, SelectField, TextField, type Option } from '../../components/fields.js';
import { playbookOf } from '../../components/playbook-name.js';
import { changedRules, RuleFields } from '../../components/rules-editor.js';
import { words } from '../../format.js';
import { entryOf } from '../../games/games.js';
import { SIDES } from '../../stage/reading.js';
import { PlaybookField } from '../../workshop/playbook-choice.js';
import type { Bench } from './use-bench.js';

const named = (one: Owned & { id: string; name: string }): Option => ({
  value: one.id,
  label: nameWithOwner(one),
});

/** Whom the program meets, with what, and under which rules. */
export function TrialSettings({ bench }: { bench: Bench }): VNode {
  const { workshop, trials, revise, entrants, programs, playbook, opponentPlaybook } = bench;
  const { game, catalogue } = workshop;
  const { entrant, practice } = entryOf(game);
  const groups: Record<string, Option[]> = {
    Tactics: catalogue.tactics.map(({ name }) => ({ value: name, label: words(name) })),
    [`Saved ${entrant}s`]: entrants.map(named),
    Programs: programs.map(named),
  };
  // What has been deleted since it was chosen gives way to the usual, as it does in a run.
  const opponent = Object.values(groups)
    .flat()
    .find(({ value }) => value === trials.opponent);
  const lineup = entrants.find(({ id }) => id === trials.lineupId);
  const terms = [
    `Against ${opponent?.label ?? 'the playbook'}${opponentPlaybook === CLASSIC ? '' : ` (${words(opponentPlaybook)})`}`,
    `with ${lineup?.name ?? (trials.league ? 'your league line-up' : practice.about)}`,
    ...(playbook === CLASSIC ? [] : [`over ${playbookOf(bench)}`]),
    ...(trials.side === 'AWAY' ? ['as Away'] : []),
    ...changedRules(catalogue.rules, trials.rules),
  ];
  return (
    <details class="card trial-settings">
      <summary>{terms.join(', ')}</summary>
      <div class="stack">
        <div class="fields">
          <Field
            path="opponent"
            label="Opponent"
            hint={`All but a saved ${entrant} get your line-up.`}
          >
            {(attributes) => (
              <select
                {...attributes}
                value={opponent?.value ?? ''}
                onChange={(event) => revise({ opponent: event.currentTarget.value })}
              >
                <option value="">The playbook</option>
                {Object.entries(groups)
                  .filter(([, options]) => options.length > 0)
                  .map(([group, options]) => (
                    <optgroup key={group} label={group}>
                      {options.map(({ value, label }) => (
                        <option key={value} value={value}>
                          {label}
                        </option>
                      ))}
                    </optgroup>
                  ))}
              </select>
            )}
          </Field>
          <PlaybookField
            game={game}
            path="opponent"
            label="Its playbook"
            value={opponentPlaybook}
            onChange={(chosen) => revise({ opponentPlaybook: chosen })}
          />
          <PlaybookField
            game={game}
            path=""
            label="Your playbook"
            note="It plays whoever your program gives no order."
            value={playbook}
            onChange={(chosen) => revise({ playbook: chosen })}
          />
          <SelectField
            path="lineup"
            label="Your line-up"
            hint="Practice changes no record."
            options={[{ value: '', label: 'The usual' }, ...entrants.map(named)]}
            value={lineup?.id ?? ''}
            onChange={(lineupId) => revise({ lineupId })}
          />
          <SelectField
            path="side"
            label="Your side"
            options={SIDES.map((side) => ({ value: side, label: words(side) }))}
            value={trials.side}
            onChange={(side) => revise({ side })}
          />
          <TextField
            path="seed"
            label="Seed"
            hint="Empty it for a new match each time."
            value={trials.seed}
            onChange={(seed) => revise({ seed })}
          />
        </div>
        <details>
          <summary>Rules</summary>
          <div class="fields">
            <RuleFields
              path={`game.${game}.rules`}
              rules={catalogue.rules}
              value={trials.rules}
              onChange={(rules) => revise({ rules })}
            />
          </div>
        </details>
      </div>
    </details>
  );
}
