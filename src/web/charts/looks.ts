/** How a series is drawn. Series that share a chart differ in shape as well as colour. */
export interface Look {
  color: string;
  symbol: 'circle' | 'diamond2' | 'square';
  /** The symbol as a character, for the legend. */
  glyph: string;
}

export const LOOKS = {
  home: { color: 'var(--home)', symbol: 'circle', glyph: '●' },
  away: { color: 'var(--away)', symbol: 'diamond2', glyph: '◆' },
  main: { color: 'var(--accent)', symbol: 'circle', glyph: '●' },
  other: { color: 'var(--muted)', symbol: 'square', glyph: '■' },
} as const satisfies Record<string, Look>;

export interface Series {
  label: string;
  look: Look;
}
