import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';
import { mayConnect, refusalOf, type AddressPolicy } from './address-rule.js';

/** An HTTP client that opens no connection to an address that the policy refuses. */
export function guardedAgent(policy: AddressPolicy, timeoutMilliseconds: number): Agent {
  const connect = buildConnector({ lookup: guardedLookup(policy), timeout: timeoutMilliseconds });
  return new Agent({
    connect: (target, callback) => {
      if (isRefusedLiteral(target.hostname, policy)) {
        callback(new Error(refusalOf(target.hostname)), null);
      } else connect(target, callback);
    },
  });
}

/** Node looks up no host that is already an address, so those are judged apart. */
export function isRefusedLiteral(host: string, policy: AddressPolicy): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return isIP(address) !== 0 && !mayConnect(host, address, policy);
}

/** The socket uses the very addresses that were judged, so a name cannot change in between. */
function guardedLookup(policy: AddressPolicy): LookupFunction {
  return (host, options, callback) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      const allowed = error ? [] : found.filter(({ address }) => mayConnect(host, address, policy));
      const [first] = allowed;
      if (!first) callback(error ?? new Error(refusalOf(host)), []);
      else if (options.all) callback(null, allowed);
      else callback(null, first.address, first.family);
    });
  };
}
