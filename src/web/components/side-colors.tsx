import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sideTones, type Rgb } from './side-tones.js';

interface SideColorsProps {
  of: Record<'home' | 'away', { color?: string | null }>;
  children: ComponentChildren;
}

/** Whatever stands for home or away within it is drawn in that side's own colour. */
export function SideColors({ of: { home, away }, children }: SideColorsProps): VNode {
  const tones = useMemo(() => sideTones(home.color, away.color), [home.color, away.color]);
  const css = (rgb: Rgb): string => `rgb(${rgb.join(' ')})`;
  const style = {
    '--home-deep': css(tones.home.deep),
    '--home-lit': css(tones.home.lit),
    '--away-deep': css(tones.away.deep),
    '--away-lit': css(tones.away.lit),
  };
  return (
    <div class="side-colors" style={style}>
      {children}
    </div>
  );
}
