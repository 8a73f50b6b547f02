import { firstValueFrom, from, timeout } from 'rxjs';

/** Whether the work succeeded in time. The work itself goes on; its late failure is ignored. */
export function succeedsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  return firstValueFrom(from(work).pipe(timeout(milliseconds))).then(
    () => true,
    () => false,
  );
}
