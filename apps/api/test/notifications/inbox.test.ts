import { demoEndpoints } from '@tajir/contracts';
import { expect, it } from 'vitest';
import { findInstitution } from '../../src/modules/identity';
import { queueSms } from '../../src/modules/notifications';
import { recordOf, sendEmail, sendText } from '../support/messages';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const inbox = (query) => server.nobody.ok(demoEndpoints.listInbox, { query });

it('shows both channels at once, newest first, and sends nothing out', async () => {
  await sendEmail(server, 'first@shop.example');
  await sendText(server, '+9647703000001', 'رمزك 481902');

  const newest = await inbox({ limit: 1 });
  const older = await inbox({ limit: 1, cursor: newest.nextCursor });

  expect([...newest.data, ...older.data]).toMatchObject([
    { channel: 'sms', to: '+9647703000001', subject: null, text: 'رمزك 481902' },
    { channel: 'email', to: 'first@shop.example', subject: 'Hello' },
  ]);
  await recordOf(server, 'first@shop.example', { status: 'HELD', attempts: 0 });
});

it('finds a recipient however the address or number is typed', async () => {
  await sendEmail(server, 'found@shop.example');
  await sendText(server, '+9647703000002');
  const recipients = async (search) => (await inbox({ search })).data.map(({ to }) => to);

  expect(await recipients('FOUND@shop')).toEqual(['found@shop.example']);
  expect(await recipients('٠٧٧٠ ٣٠٠ ٠٠٠٢')).toEqual(['+9647703000002']);
  expect(await recipients('%')).toEqual([]);
});

it('vouches only for links to the two apps', async () => {
  const own = [`${server.urls['back-office']}/#/sign-in`, `${server.url}/#/verify-email?token=a`];
  const lookalikes = [
    `${server.url}@elsewhere.example/`,
    `https://elsewhere.example/${server.url}/`,
  ];
  await sendEmail(server, 'links@shop.example', { paragraphs: [...lookalikes, ...own] });

  expect((await inbox({ search: 'links@' })).data[0].links).toEqual(own);
});

it('holds no message whose cause was rolled back', async () => {
  const institution = await findInstitution(server.db, 'DEMO');
  const cause = server.db.transaction().execute(async (trx) => {
    await queueSms(server.services, trx, { institution, to: '+9647703000003', text: 'Approved' });
    throw new Error('undone');
  });

  await expect(cause).rejects.toThrow('undone');
  expect((await inbox({ search: '+9647703000003' })).data).toEqual([]);
});
