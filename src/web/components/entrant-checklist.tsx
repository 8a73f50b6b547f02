import type { VNode } from 'preact';
import { useSavedEntrants } from '../api/saved-entrants.js';
import { GAMES, type GameId } from '../games/games.js';
import { Empty, Loaded } from './feedback.js';
import { CheckField } from './fields.js';
import { GroupFault } from './form.js';

interface EntrantChecklistProps {
  game: GameId;
  /** The list in the request, such as `game.rpg.entrants`, which must begin with these entrants. */
  path: string;
  label: string;
  /** Their ids, in the order in which they were ticked. */
  value: readonly string[];
  onChange: (ids: string[]) => void;
}

/** Picks any number of saved bots or teams. */
export function EntrantChecklist(props: EntrantChecklistProps): VNode {
  const { game, path, label, value, onChange } = props;
  const saved = useSavedEntrants(game);
  return (
    <fieldset class="card stack" aria-label={label}>
      <div class="row">
        <h2>{label}</h2>
        <span class="muted">{value.length} chosen</span>
        <button type="button" onClick={() => onChange(saved.value?.map(({ id }) => id) ?? [])}>
          All
        </button>
        <button type="button" onClick={() => onChange([])}>
          None
        </button>
      </div>
      <GroupFault path={path} />
      <Loaded from={saved}>
        {(entrants) =>
          entrants.length === 0 ? (
            <Empty>There are no saved {GAMES[game].entrant}s to choose from.</Empty>
          ) : (
            <div class="fields">
              {entrants.map(({ id, name }) => (
                <CheckField
                  key={id}
                  path={value.includes(id) ? `${path}[${value.indexOf(id)}]` : id}
                  label={name}
                  value={value.includes(id)}
                  onChange={(isChosen) =>
                    onChange(isChosen ? [...value, id] : value.filter((other) => other !== id))
                  }
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </fieldset>
  );
}
