import cssColors from 'color-name';
import { distance, luminance, rgbOf, sideTones, type Rgb } from './side-tones.js';

const COLORS = [...Object.keys(cssColors), '#000', '#FFF', '#010000', '#1e90ff', 'RED', null];

function contrast(rgb: Rgb, background: string): number {
  const [dark, light] = [rgb, rgbOf(background)].map(luminance).sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

test('every colour reads on the least kind background of each theme', () => {
  const faint = COLORS.filter((color) => {
    const { deep, lit } = sideTones(color, null).home;
    return contrast(deep, '#eaeef5') < 4.5 || contrast(lit, '#222b43') < 4.5;
  });

  expect(faint).toEqual([]);
});

test('no two colours, equal ones included, leave the sides alike', () => {
  const alike = COLORS.flatMap((one) =>
    COLORS.filter((other) => {
      const { home, away } = sideTones(one, other);
      return distance(home, away) < 100;
    }).map((other) => [one, other]),
  );

  expect(alike).toEqual([]);
});

test('a colour that needs no change keeps its value', () => {
  const { home, away } = sideTones('#a00', 'gold');

  expect([home.deep, away.lit]).toEqual([
    [170, 0, 0],
    [255, 215, 0],
  ]);
});

test('a side with no colour gives way to one that has, and away gives way to home', () => {
  const usual = sideTones(null, null);
  const blue = sideTones('royalblue', null).home;

  expect(sideTones(null, 'royalblue')).toEqual({ home: usual.away, away: blue });
  expect(sideTones('royalblue', 'royalblue')).toEqual({ home: blue, away: usual.away });
});
