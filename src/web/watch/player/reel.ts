// Where the playhead goes when only the highlights are played. A position is in fractions of ticks.

export interface Span {
  fromTick: number;
  toTick: number;
}

/** The place of the clip that holds the position, or else of the next. Past them all, the last. */
export function clipAt(clips: readonly Span[], position: number): number {
  const place = clips.findIndex(({ toTick }) => position < toTick + 1);
  return place < 0 ? clips.length - 1 : place;
}

/** However long the stride, it stops at the start of the next clip, so that none is passed over. */
export function advanceIn(clips: readonly Span[], position: number, stride: number): number {
  const place = clipAt(clips, position);
  const [clip, next] = [clips[place], clips[place + 1]];
  if (clip && position < clip.fromTick) return clip.fromTick;
  const isLeaving = clip && next && position + stride >= clip.toTick + 1;
  return isLeaving ? next.fromTick : position + stride;
}

/** The tick that the playhead will jump to next, if there is one. */
export function nextCut(clips: readonly Span[], position: number): number | undefined {
  return clips.find(({ fromTick }) => fromTick > position)?.fromTick;
}

/** The ticks that are left out just before a clip. */
export function ticksSkippedBefore(clips: readonly Span[], place: number): number {
  return clips[place]!.fromTick - ((clips[place - 1]?.toTick ?? -1) + 1);
}
