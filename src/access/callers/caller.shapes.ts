import { defineEnum, id, oneOf } from '../../engine/input/fields.js';
import type { Caller, Grant } from '../../platform/caller.js';
import { complete, Output } from '../../platform/shapes/shape.js';

const GRANT = defineEnum<Grant>('Grant', 'What a key, a token or a link holds.', {
  READ: 'A key with the scope `READ`.',
  SUBMIT: 'A key with the scope `SUBMIT`.',
  MANAGE: 'A key with the scope `MANAGE`.',
  ADMIN: 'The admin key, or anyone in open mode.',
  USER: "A user's token.",
  LINK: "A shared link's token.",
});

@Output('Caller', 'What the sender of a request may do.')
export class CallerView extends complete({
  grants: oneOf('What it holds.', GRANT, { list: true }),
  keyId: id('The id of its key, unless that is the admin key or it has none.', { optional: true }),
}) {}

export function viewOfCaller({ grants, keyId }: Caller): CallerView {
  return { grants: [...grants], keyId };
}

export const CALLER_SUMMARY = 'Tells what you hold, so that a page offers only what you may use.';
