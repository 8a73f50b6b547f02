import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Schemas } from '../api/api.js';
import type { Loading } from '../api/hooks.js';
import { nameWithOwner } from '../api/ownership.js';
import type { SavedEntrant } from '../api/saved-entrants.js';
import type { Rules, SideInput } from '../api/sides.js';
import { useLastingDraft } from '../components/draft.js';
import { ErrorNote } from '../components/feedback.js';
import { SelectField } from '../components/fields.js';
import { GroupFault, useGroupName } from '../components/form.js';
import { playbookOf } from '../components/playbook-name.js';
import { SideColors } from '../components/side-colors.js';
import { SideName } from '../components/side-name.js';
import { words } from '../format.js';
import { entryOf } from '../games/games.js';
import { BuiltSide } from './built-side.js';
import { PlaybookField, withPlaybook } from './playbook-choice.js';
import { ProgramField, withoutPlayers } from './program-choice.js';
import { SidePreview } from './side-views.js';
import type { Workshop } from './workshop.js';

interface SidePickerProps {
  workshop: Workshop;
  /** One list for both sides, so that what one of them saves, the other can pick. */
  saved: Loading<SavedEntrant[]>;
  /** Such as `game.rpg.home`. */
  path: string;
  side: Schemas['Side'];
  rules: Rules;
  onRulesChange: (rules: Rules) => void;
  opponent: SideInput;
  value: SideInput;
  onChange: (value: SideInput) => void;
  /** Shown while the side is random. It must have a place for the faults at `path`. */
  whenRandom?: ComponentChildren;
}

const RANDOM = 'random';
const BUILT = 'built';

/** Chooses one side of a match: saved, random, or built in place. */
export function SidePicker(props: SidePickerProps): VNode {
  const { workshop, saved, path, side, whenRandom } = props;
  const { rules, onRulesChange, opponent } = props;
  // The program and the playbook stay, whatever becomes of the line-up.
  const { programId, playbook } = props.value;
  const value = useMemo(() => withoutPlayers(props.value), [props.value]);
  const onChange = (lineup: SideInput): void => props.onChange({ ...lineup, programId, playbook });
  const { entrant } = entryOf(workshop.game);
  const choice = value.id ?? (value.random ? RANDOM : BUILT);
  // A look at another choice does not cost what has been built.
  const { draft, revise } = useLastingDraft(`${location.pathname} ${path}`, () => ({
    built: workshop.editor.blank,
  }));
  useLayoutEffect(() => {
    if (choice === BUILT) revise({ built: value });
  }, [value]);

  const choose = (next: string): void => {
    if (next === BUILT) onChange(draft.built);
    else if (next === RANDOM) onChange({ random: true });
    // A saved one comes with its own playbook.
    else props.onChange({ id: next, programId });
  };
  const chooseNew = (id: string): void => {
    saved.reload();
    choose(id);
  };
  const picked = saved.value?.find(({ id }) => id === choice);
  const playing = withPlaybook(workshop.game, props.value).playbook ?? picked?.playbook;
  const isOverridden = picked !== undefined && playing !== picked.playbook;
  useGroupName(path, picked?.name ?? value.name ?? `${words(side)} ${entrant}`);
  // Such as one that has been deleted since. The preview says so.
  const unlisted = value.id && !picked ? [{ value: value.id, label: `Another ${entrant}` }] : [];

  return (
    <section class={`card stack side-picker ${side.toLowerCase()}`} aria-label={words(side)}>
      <h2>
        <SideName side={side}>{words(side)}</SideName>
      </h2>
      <SelectField
        path={`${path}.choice`}
        label={`${words(side)} ${entrant}`}
        value={choice}
        onChange={choose}
        options={[
          { value: RANDOM, label: `A random ${entrant}` },
          { value: BUILT, label: `Build a ${entrant} here` },
          ...(saved.value ?? []).map((one) => ({ value: one.id, label: nameWithOwner(one) })),
          ...unlisted,
        ]}
      />
      <ErrorNote error={saved.error} retry={saved.reload} />
      <PlaybookField
        game={workshop.game}
        path={path}
        note={
          isOverridden
            ? `It is saved with ${playbookOf(picked)}, so this counts for no record.`
            : ''
        }
        value={playing}
        onChange={(chosen) => props.onChange({ ...props.value, playbook: chosen })}
      />
      <ProgramField
        game={workshop.game}
        path={path}
        ownId={picked?.programId}
        value={programId}
        onChange={(id) => props.onChange({ ...props.value, programId: id })}
      />
      {choice === RANDOM && (whenRandom ?? <GroupFault path={path} />)}
      {choice === BUILT && (
        <BuiltSide
          {...{ workshop, path, rules, opponent, value, onChange }}
          players={{ programId, playbook: playing }}
          onSaved={chooseNew}
        />
      )}
      {value.id && (
        <SidePreview
          key={`${value.id} ${picked?.updatedAt ?? ''}`}
          {...{ workshop, path, rules, onRulesChange }}
          value={{ ...value, color: picked?.color }}
        />
      )}
    </section>
  );
}

interface PickedColorsProps extends Record<'home' | 'away', SideInput> {
  saved: Loading<SavedEntrant[]>;
  children: ComponentChildren;
}

/** Gives two pickers the colours in which their sides will play. */
export function PickedColors({ saved, home, away, children }: PickedColorsProps): VNode {
  const known = (side: SideInput): SavedEntrant | SideInput =>
    saved.value?.find(({ id }) => id === side.id) ?? side;
  return <SideColors of={{ home: known(home), away: known(away) }}>{children}</SideColors>;
}
