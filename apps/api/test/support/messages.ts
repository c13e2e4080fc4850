import { expect, vi } from 'vitest';
import { findInstitution } from '../../src/modules/identity';
import { queueEmail, queueSms } from '../../src/modules/notifications';

export const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 100 });

async function queue({ services, db }, queueMessage, { institution: changes, ...message }) {
  const institution = { ...(await findInstitution(db, 'DEMO')), ...changes };
  await db.transaction().execute((trx) => queueMessage(services, trx, { institution, ...message }));
}

export const sendEmail = (server, to, fields = {}) =>
  queue(server, queueEmail, {
    to,
    language: 'en',
    subject: 'Hello',
    paragraphs: ['News.'],
    ...fields,
  });

export const sendText = (server, to, text = 'Your code is 481902', fields = {}) =>
  queue(server, queueSms, { to, text, ...fields });

/** The row of the newest message to a recipient, once it has these values. */
export const recordOf = ({ db }, recipient, values) =>
  eventually(async () => {
    const rows = db.selectFrom('messages').selectAll().where('recipient', '=', recipient);
    const row = await rows.orderBy('id', 'desc').executeTakeFirst();
    expect(row).toMatchObject(values);
    return row;
  });
