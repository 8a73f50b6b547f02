import type { VNode } from 'preact';

/** A longer value is folded. */
const LINE_LENGTH = 56;
const PYTHON_WORDS: Partial<Record<string, string>> = {
  null: 'None',
  true: 'True',
  false: 'False',
};

/** A sight or an answer, field by field. What is unfolded stays so while its values change. */
export function DataTree({ value, isPython }: { value: object; isPython: boolean }): VNode {
  const exactly = (scalar: unknown): string => {
    const json = JSON.stringify(scalar);
    return isPython ? (PYTHON_WORDS[json] ?? json) : json;
  };
  // A folded line has room for more fields without their last decimals.
  const roughly = (scalar: unknown): string =>
    exactly(typeof scalar === 'number' ? Number(scalar.toFixed(2)) : scalar);
  return (
    <ul class="data-tree">
      {Object.entries(value).map(([key, inner]: [string, unknown]) => {
        const text = literalOf(inner, exactly);
        const isFolded = typeof inner === 'object' && inner !== null && text.length > LINE_LENGTH;
        return (
          <li key={key}>
            {isFolded ? (
              <details>
                <summary>
                  <b>{key}:</b> {literalOf(inner, roughly)}
                </summary>
                <DataTree value={inner} isPython={isPython} />
              </details>
            ) : (
              <>
                <b>{key}:</b> {text}
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function literalOf(value: unknown, spell: (scalar: unknown) => string): string {
  if (Array.isArray(value)) return `[${value.map((item) => literalOf(item, spell)).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return spell(value);
  const fields = Object.entries(value).map(([key, inner]) => `${key}: ${literalOf(inner, spell)}`);
  return `{${fields.join(', ')}}`;
}
