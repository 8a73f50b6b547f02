/** A stored log breaks its format, so it cannot be played back. */
export class DamagedLogError extends Error {
  override readonly name = 'DamagedLogError';
}
