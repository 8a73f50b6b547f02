import { CODE_BLOCKS, requestsIn } from '../support/docs-examples.js';
import { expectAnswer, isSearch } from '../support/docs-requests.js';
import { useSharedServer } from '../support/shared-server.js';

// The examples send no key.
const { keyless: api } = useSharedServer();

test.each(CODE_BLOCKS.flatMap(requestsIn).filter(isSearch))('$page: $method $path', (request) =>
  expectAnswer(api, request),
);
