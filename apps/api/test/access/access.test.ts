import { endpointTable, ROLES, successStatusOf } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { useTestServer } from '../support/test-server';
import { ACTORS, addTwinOf, APPLICANTS, seedActors, STRANGERS, TARGET } from './actors';
import { mustBeAudited, wordlessDetails } from './audit-rules';
import { CASES } from './cases';
import { seedStation } from './fuel-cases';
import { SETUP_SETTINGS } from './setup-cases';

const server = useTestServer(SETUP_SETTINGS);
const clients = {};

const signInAs = (actor) => (ACTORS[actor] ? server.signIn(ACTORS[actor]) : server.nobody);

beforeAll(async () => {
  await seedActors(server);
  await seedStation(server);
  for (const actor of Object.keys(ACTORS)) clients[actor] = await signInAs(actor);
});

async function countRows(table) {
  const query = server.db.selectFrom(table).select(({ fn }) => fn.countAll().as('count'));
  return Number((await query.executeTakeFirst()).count);
}

function expectedStatus(endpoint, { allowed, hidden = [] }, actor) {
  if (allowed.includes(actor)) return successStatusOf(endpoint);
  if (hidden.includes(actor)) return 404;
  return actor === 'nobody' ? 401 : 403;
}

it('has a case for every endpoint, and an actor for every role', () => {
  expect(Object.keys(CASES).toSorted()).toEqual(Object.keys(endpointTable).toSorted());
  expect(Object.keys(ACTORS)).toEqual(expect.arrayContaining([...ROLES]));
});

describe.each(Object.entries(endpointTable))('%s', (name, endpoint) => {
  const accessCase = CASES[name];
  const newInput = () => accessCase.input?.({ server, admin: clients.admin, owner: clients.owner });

  async function call(client, input) {
    const messagesBefore = await countRows('messages');
    const answer = await client.call(endpoint, input);
    if ((await countRows('messages')) > messagesBefore) {
      expect(endpoint.rateLimit, 'the limit of a call that sends a message').toBeTypeOf('number');
    }
    return answer;
  }

  async function callAs(actor, input) {
    if (!accessCase.ownInput || actor === 'nobody') return call(clients[actor], input);
    const twin = await server.signIn((await addTwinOf(server, ACTORS[actor])).email);
    return call(twin, await accessCase.ownInput(twin));
  }

  it('answers each caller as their role and scope allow, and tells strangers nothing', async () => {
    const actual = {};
    const expected = {};
    const wasAudited = [];
    let input = await newInput();

    for (const actor of Object.keys(ACTORS)) {
      const entriesBefore = await countRows('audit_log');
      const { status, body } = await callAs(actor, input);
      if (status < 300) wasAudited.push((await countRows('audit_log')) > entriesBefore);
      actual[actor] = status;
      expected[actor] = expectedStatus(endpoint, accessCase, actor);

      if ([...STRANGERS, ...APPLICANTS].includes(actor) && !accessCase.mayLearn?.includes(actor)) {
        expect(JSON.stringify(body), `the answer to ${actor}`).not.toContain(TARGET.name);
      }
      // A success may have used the record up.
      if (status < 300 && endpoint.method !== 'GET') input = await newInput();
    }

    expect(actual).toEqual(expected);
    // Once is enough: repeated by the next caller, a change may alter nothing.
    if (mustBeAudited(name, endpoint)) expect(wasAudited, 'an audit entry').toContain(true);
  });

  if (endpoint.body?.entries?.env) {
    it("is not found in another institution's env", async () => {
      const input = await newInput();
      const statusIn = async (env) =>
        (await clients.admin.call(endpoint, { ...input, body: { ...input.body, env } })).status;

      expect(await statusIn('other')).toBe(404);
      expect(await statusIn('demo')).toBe(200);
    });
  }
});

it('has words for every field and choice that those calls left in the audit log', async () => {
  expect(await wordlessDetails(server.db)).toEqual([]);
});
