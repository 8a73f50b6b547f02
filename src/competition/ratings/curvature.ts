/** Two unknowns, by number, and how firmly matches tie them together. Links of one pair add up. */
export interface Link {
  first: number;
  second: number;
  weight: number;
}

/** A sparse, positive definite matrix: the diagonal, and minus each link's weight off it. */
export interface Curvature {
  diagonal: Float64Array;
  links: readonly Link[];
}

const RESIDUAL_SHRINKAGE = 1e-12;
const MAX_SOLVER_STEPS = 1000;

/** The vector that the matrix maps to `target`, by conjugate gradients scaled by the diagonal. */
export function solve(matrix: Curvature, target: Float64Array): Float64Array {
  const scale = (vector: Float64Array): Float64Array =>
    vector.map((value, index) => value / matrix.diagonal[index]!);
  let solution: Float64Array = new Float64Array(target.length);
  let residual = target;
  let direction = scale(residual);
  let error = dot(residual, direction);
  const goal = error * RESIDUAL_SHRINKAGE;
  for (let step = 0; step < MAX_SOLVER_STEPS && error > goal; step++) {
    const image = multiply(matrix, direction);
    const length = error / dot(direction, image);
    solution = addScaled(solution, direction, length);
    residual = addScaled(residual, image, -length);
    const scaled = scale(residual);
    const nextError = dot(residual, scaled);
    direction = addScaled(scaled, direction, nextError / error);
    error = nextError;
  }
  return solution;
}

/** The diagonal of the inverse, from the Cholesky factor. It takes size³ ÷ 3 steps. */
export function inverseDiagonal(matrix: Curvature): Float64Array {
  const factor = cholesky(matrix);
  return matrix.diagonal.map((_, start) => {
    const column = new Float64Array(factor.length);
    for (let index = start; index < factor.length; index++) {
      const row = factor[index]!;
      column[index] = ((index === start ? 1 : 0) - dot(row, column, start, index)) / row[index]!;
    }
    return dot(column, column);
  });
}

export function addScaled(base: Float64Array, added: Float64Array, factor: number): Float64Array {
  return base.map((value, index) => value + factor * added[index]!);
}

function cholesky({ diagonal, links }: Curvature): Float64Array[] {
  const rows = Array.from(diagonal, (_, index) => new Float64Array(index + 1));
  for (const { first, second, weight } of links) {
    rows[Math.max(first, second)]![Math.min(first, second)]! -= weight;
  }
  for (const [index, row] of rows.entries()) {
    for (let column = 0; column < index; column++) {
      const above = rows[column]!;
      row[column] = (row[column]! - dot(row, above, 0, column)) / above[column]!;
    }
    row[index] = Math.sqrt(diagonal[index]! - dot(row, row, 0, index));
  }
  return rows;
}

function multiply({ diagonal, links }: Curvature, vector: Float64Array): Float64Array {
  const product = vector.map((value, index) => value * diagonal[index]!);
  for (const { first, second, weight } of links) {
    product[first]! -= weight * vector[second]!;
    product[second]! -= weight * vector[first]!;
  }
  return product;
}

function dot(one: Float64Array, other: Float64Array, start = 0, end = one.length): number {
  let sum = 0;
  for (let index = start; index < end; index++) sum += one[index]! * other[index]!;
  return sum;
}
