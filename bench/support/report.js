const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function figure(value, unit = '') {
  return FIGURE.format(value) + unit;
}

/** Gathers rows into Markdown tables, one for each set of headings. */
export class Report {
  #tables = new Map();

  constructor(caption) {
    this.caption = caption;
  }

  add(row) {
    const headings = line(Object.keys(row));
    const lines = this.#tables.get(headings) ?? [headings, line(Object.keys(row).map(() => '---'))];
    this.#tables.set(headings, [...lines, line(Object.values(row))]);
  }

  /** The target is `atLeast` or `atMost`. */
  addRatio({ work, ours, beside, theirs, unit, atLeast, atMost }) {
    const ratio = ours / theirs;
    const isMet = atLeast === undefined ? ratio <= atMost : ratio >= atLeast;
    this.add({
      Work: `${work}: ${figure(ours, unit)}`,
      Beside: `${beside}: ${figure(theirs, unit)}`,
      Ratio: figure(ratio, '×'),
      Target: atLeast === undefined ? `≤ ${figure(atMost, '×')}` : `≥ ${figure(atLeast, '×')}`,
      Met: isMet ? 'yes' : '**no**',
    });
  }

  toMarkdown() {
    const tables = [...this.#tables.values()].map((lines) => lines.join('\n'));
    return [this.caption, ...tables].join('\n\n');
  }
}

function line(cells) {
  return `| ${cells.join(' | ')} |`;
}
