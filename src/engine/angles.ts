// Math.sin and Math.atan2 may differ between JS engines in their last bit. These series use only
// + − × ÷ and sqrt, so they are the same everywhere, and good to about 1e-9.
import { givesDirection, type Point } from './geometry.js';

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Twice the most by which the short series of `wholeHeadingOf` is off. */
const ROUGH_DEGREES = 0.01;

/** The same direction, from 0 up to 360. */
function normalizeDegrees(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The shortest turn from one heading to another, from −180 up to 180. */
export function turnBetween(fromDegrees: number, toDegrees: number): number {
  return normalizeDegrees(toDegrees - fromDegrees + 180) - 180;
}

/** The unit vector of a heading: 0° is along x, and 90° along y. */
export function directionOf(degrees: number): Point {
  return { x: sine(degrees + 90), y: sine(degrees) };
}

/** The heading of a vector, from 0 up to 360. A vector of no length has heading 0. */
export function headingOf(dx: number, dy: number): number {
  const run = Math.abs(dx);
  const rise = Math.abs(dy);
  if (run === 0 && rise === 0) return 0;
  const acute = rise <= run ? arctangent(rise / run) : 90 - arctangent(run / rise);
  const upper = dx < 0 ? 180 - acute : acute;
  return dy < 0 ? normalizeDegrees(-upper) : upper;
}

/** The heading of a vector as a frame shows it: in whole degrees. */
export function wholeHeadingOf(dx: number, dy: number): number {
  const run = Math.abs(dx);
  const rise = Math.abs(dy);
  // A short series settles all but the headings that are close to half a degree.
  const slope = (rise - run) / (rise + run);
  const square = slope * slope;
  const rough = 45 + slope * (57.2507 + square * (-18.402 + square * (8.3803 - square * 2.2338)));
  const acute = (rough + 0.5) | 0;
  const isSettled = givesDirection(rise + run) && Math.abs(rough - acute) < 0.5 - ROUGH_DEGREES;
  if (!isSettled) return Math.round(headingOf(dx, dy)) % 360;
  const upper = dx < 0 ? 180 - acute : acute;
  return dy < 0 && upper > 0 ? 360 - upper : upper;
}

function sine(degrees: number): number {
  const turn = turnBetween(0, degrees);
  const folded = Math.abs(turn) > 90 ? Math.sign(turn) * 180 - turn : turn;
  const radians = folded * RADIANS_PER_DEGREE;
  let series = 1;
  for (let power = 15; power > 1; power -= 2) {
    series = 1 - (series * radians * radians) / (power * (power - 1));
  }
  return radians * series;
}

/** In degrees, for a slope from 0 to 1. Halving the angle first makes the series converge fast. */
function arctangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  let series = 0;
  for (let power = 23; power >= 1; power -= 2) series = 1 / power - series * half * half;
  return (2 * half * series) / RADIANS_PER_DEGREE;
}
