export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
