import { accountEndpoints, endpointTable, RATE_LIMITS } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { outcomeOf } from '../support/outcome';
import { useTestServer } from '../support/test-server';

let count = 0;

/** A call that sends a message, each time to another recipient. */
const sendFrom = (server, address) =>
  server.nobody.call(accountEndpoints.sendResetLink, {
    body: { username: `nobody-${++count}@shop.example` },
    headers: { 'x-forwarded-for': address },
  });

async function acceptedOf(server, addressOf) {
  const calls = Array.from({ length: RATE_LIMITS.sending + 5 }, (_, n) =>
    outcomeOf(sendFrom(server, addressOf(n))),
  );
  return (await Promise.all(calls)).filter((outcome) => outcome === 'OK').length;
}

describe('behind a proxy', () => {
  const server = useTestServer();

  it('limits one address for a minute, says how long, and lets others through', async () => {
    expect(await acceptedOf(server, () => '127.9.9.9')).toBe(RATE_LIMITS.sending);

    const { status, headers, body } = await sendFrom(server, '127.9.9.9');
    expect([status, body.code]).toEqual([429, 'RATE_LIMITED']);
    expect(body.message).toContain(`${headers.get('retry-after')} s`);
    expect(await outcomeOf(sendFrom(server, '127.9.9.8'))).toBe('OK');

    server.advanceClock({ minutes: 1 });
    expect(await outcomeOf(sendFrom(server, '127.9.9.9'))).toBe('OK');
  });

  it('takes an IPv6 network for one address', async () => {
    expect(await acceptedOf(server, (n) => `2001:db8::${n + 1}`)).toBe(RATE_LIMITS.sending);
  });

  it('counts every call that needs no sign-in, but for those that are made to be polled', async () => {
    const uncounted = [];
    for (const [name, endpoint] of Object.entries(endpointTable)) {
      if (endpoint.permission !== 'public') continue;
      await server.db.deleteFrom('rate_counters').execute();
      await server.nobody.call({ ...endpoint, path: endpoint.path.replace(/\{\w+\}/g, 'any') });
      const counters = await server.db.selectFrom('rate_counters').select('key').execute();
      if (counters.length === 0) uncounted.push(name);
    }

    expect(uncounted).toEqual(['getHealth', 'getReadiness', 'listInbox']);
  });
});

describe('with no proxy', () => {
  const server = useTestServer({ TRUST_PROXY: '0' });

  it('believes no forwarded address', async () => {
    expect(await acceptedOf(server, (n) => `127.9.9.${n}`)).toBe(RATE_LIMITS.sending);
  });
});
