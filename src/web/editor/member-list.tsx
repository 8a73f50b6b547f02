import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TextField } from '../components/fields.js';
import { GroupFault } from '../components/form.js';

export interface MemberProps<Member> {
  path: string;
  member: Member;
  /** Lays these over the member, whose other fields stay. */
  change: (changes: Partial<Member>) => void;
}

interface MemberListProps<Member> {
  /** The list in the request, such as `game.rpg.home.members`. */
  path: string;
  /** What one is called, such as "Player". */
  noun: string;
  value: readonly Member[];
  onChange: (value: Member[]) => void;
  /** What a member with no name goes by. */
  nameOf: (member: Member) => string;
  /** The game's own fields of one member. */
  children: (props: MemberProps<Member>) => ComponentChildren;
}

/** A row for each of a team's members, with its name and a button that removes it. */
export function MemberList<Member extends { name?: string | null }>(
  props: MemberListProps<Member>,
): VNode {
  const { path, noun, value, onChange, nameOf, children } = props;
  const list = useRef<HTMLDivElement>(null);
  const remove = (index: number): void => {
    // The last row takes its button with it, and the keyboard would be lost.
    if (index === value.length - 1) list.current?.focus({ preventScroll: true });
    onChange(value.toSpliced(index, 1));
  };
  return (
    <div ref={list} class="roster" tabIndex={-1}>
      {value.map((member, index) => {
        const label = `${noun} ${index + 1}`;
        const own = `${path}[${index}]`;
        const change = (changes: Partial<Member>): void =>
          onChange(value.with(index, { ...member, ...changes }));
        return (
          <fieldset key={index} class="roster-row" aria-label={label}>
            <span class="roster-number muted" aria-hidden>
              {index + 1}
            </span>
            <div class="roster-fields">
              <TextField
                path={`${own}.name`}
                label="Name"
                placeholder={nameOf(member)}
                value={member.name ?? ''}
                onChange={(name) => change({ name: name || null } as Partial<Member>)}
              />
              {children({ path: own, member, change })}
            </div>
            <button
              type="button"
              aria-label={`Remove ${label.toLowerCase()}`}
              onClick={() => remove(index)}
            >
              ×
            </button>
            <GroupFault path={own} />
          </fieldset>
        );
      })}
      <GroupFault path={path} />
    </div>
  );
}
