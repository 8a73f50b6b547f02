import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { MIB, Room } from './room.js';

const newGuest = () => ({ hangUp: jest.fn() });

test('a full room admits only the guest that came first, until that one has its answer', () => {
  const room = new Room();
  const [first, second] = [newGuest(), newGuest()];
  room.hold(first, 10 * MIB);
  room.hold(second, MIB);
  expect(room.admits(second)).toBe(true);

  room.hold(second, 10 * MIB);
  expect([room.admits(first), room.admits(second)]).toEqual([true, false]);

  room.answer(first, 10 * MIB);
  expect(room.admits(second)).toBe(true);
});

test('unread answers keep everyone out, until their readers take them', () => {
  const room = new Room();
  const [reader, guest] = [newGuest(), newGuest()];
  room.answer(reader, 50 * MIB);
  room.hold(guest, MIB);
  expect(room.admits(guest)).toBe(false);

  room.leave(reader);
  expect(room.admits(guest)).toBe(true);
  expect(reader.hangUp).not.toHaveBeenCalled();
});

test('small answers that pile up cost the oldest their connections', () => {
  const room = new Room();
  const readers = Array.from({ length: 387 }, newGuest);
  for (const reader of readers) room.answer(reader, MIB / 4);

  expect(readers.filter(({ hangUp }) => hangUp.mock.calls.length > 0)).toEqual(readers.slice(0, 2));
});

test('the end of a stream keeps its connection when older answers lose theirs', () => {
  const room = new Room();
  const [stream, reader] = [newGuest(), newGuest()];
  room.answer(stream, 0);
  room.answer(reader, 100 * MIB);
  room.answer(newGuest(), MIB);

  expect(reader.hangUp).toHaveBeenCalled();
  expect(stream.hangUp).not.toHaveBeenCalled();
});

test.each([
  [1, true],
  [16, false],
])('a guest that rests with %d MiB loses its place: %s', async (mib, isPassed) => {
  const room = new Room();
  const [resting, busy] = [newGuest(), newGuest()];
  room.hold(resting, mib * MIB);
  await sleep(600);
  room.hold(busy, 20 * MIB);
  expect(room.admits(busy)).toBe(isPassed);

  room.hold(resting, mib * MIB);
  expect([room.admits(resting), room.admits(busy)]).toEqual([!isPassed, isPassed]);
});
