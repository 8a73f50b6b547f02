// From the colours that users chose to ones that can be read, and told apart.
import cssColors from 'color-name';

export type Rgb = readonly number[];

/** One colour, as dark as a light page needs and as light as a dark page or a stage needs. */
export interface Tones {
  deep: Rgb;
  lit: Rgb;
}

/** These give text a contrast of 4.5 to 1 on every background of its theme. */
const MAX_DEEP_LUMINANCE = 0.148;
const MIN_LIT_LUMINANCE = 0.3;
/** In the RGB cube. Red and orange are just far enough apart, and red and crimson are not. */
const MIN_DISTANCE = 100;
const STEP = 0.02;

/** As theme.css has them. */
const BLUE: Tones = { deep: rgbOf('#1d5fd1'), lit: rgbOf('#7db4ff') };
const ORANGE: Tones = { deep: rgbOf('#b84a06'), lit: rgbOf('#ffab5e') };

/** A side whose colour is missing, or too like home's, gets a usual one that stands apart. */
export function sideTones(
  homeColor: string | null | undefined,
  awayColor: string | null | undefined,
): Record<'home' | 'away', Tones> {
  const ownAway = awayColor ? tonesOf(awayColor) : undefined;
  const home = homeColor ? tonesOf(homeColor) : apartFrom(ownAway, BLUE, ORANGE);
  const isKept = ownAway && distance(home, ownAway) >= MIN_DISTANCE;
  return { home, away: isKept ? ownAway : apartFrom(home, ORANGE, BLUE) };
}

function apartFrom(rival: Tones | undefined, usual: Tones, spare: Tones): Tones {
  return rival && distance(rival, usual) < MIN_DISTANCE ? spare : usual;
}

/** In the theme where they are closer. */
export function distance(one: Tones, other: Tones): number {
  const between = (tone: keyof Tones): number =>
    Math.hypot(...one[tone].map((channel, place) => channel - other[tone][place]!));
  return Math.min(between('deep'), between('lit'));
}

function tonesOf(color: string): Tones {
  let deep = rgbOf(color);
  let lit = deep;
  while (luminance(deep) > MAX_DEEP_LUMINANCE) deep = deep.map((channel) => channel * (1 - STEP));
  while (luminance(lit) < MIN_LIT_LUMINANCE) lit = lighter(lit);
  return { deep: deep.map(Math.floor), lit: lit.map(Math.ceil) };
}

/** Brighter while there is room, and only then whiter, so that navy becomes blue and not grey. */
function lighter(rgb: Rgb): Rgb {
  const peak = Math.max(...rgb);
  const hasRoom = peak > 0 && peak * (1 + STEP) <= 255;
  return rgb.map((channel) => channel + STEP * (hasRoom ? channel : 255 - channel));
}

/** WCAG's relative luminance, from 0 to 1. */
export function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** The API allows a CSS name, `#rgb` and `#rrggbb`. */
export function rgbOf(color: string): Rgb {
  if (!color.startsWith('#')) return cssColors[color.toLowerCase() as keyof typeof cssColors];
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return digits.match(/\w\w/g)!.map((pair) => Number.parseInt(pair, 16));
}
