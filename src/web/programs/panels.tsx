import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

const NAMES = ['Match', 'Comparison', 'Reference', 'Revisions'] as const;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export type PanelName = (typeof NAMES)[number];

interface PanelsProps {
  chosen: PanelName;
  onChoose: (name: PanelName) => void;
  children: Record<PanelName, ComponentChildren>;
}

/** Tabs. A panel that is out of sight keeps its state, such as the tick of a replay. */
export function Panels({ chosen, onChoose, children }: PanelsProps): VNode {
  const id = useId();
  const moveOn = ({ key }: KeyboardEvent): void => {
    const step = ARROWS[key];
    if (step === undefined) return;
    const next = NAMES.at((NAMES.indexOf(chosen) + step) % NAMES.length)!;
    onChoose(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div class="stack panels">
      <div class="tabs" role="tablist" aria-label="Beside the code" onKeyDown={moveOn}>
        {NAMES.map((name) => (
          <button
            key={name}
            id={`${id}-${name}`}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {NAMES.map((name) => (
        <div key={name} role="tabpanel" aria-labelledby={`${id}-${name}`} hidden={name !== chosen}>
          <div class="stack">{children[name]}</div>
        </div>
      ))}
    </div>
  );
}
