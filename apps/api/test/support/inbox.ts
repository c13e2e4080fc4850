import { demoEndpoints } from '@tajir/contracts';

/** What was sent to an email address or an E.164 number, newest first. */
export async function messagesTo(server, address) {
  const { data } = await server.nobody.ok(demoEndpoints.listInbox, { query: { search: address } });
  return data.filter(({ to }) => to === address);
}

/** The token in the newest link that was emailed. */
export async function newestToken(server, email) {
  const withLink = (await messagesTo(server, email)).find(({ text }) => text.includes('token='));
  return /token=([\w-]+)/.exec(withLink.text)[1];
}

export async function newestCode(server, phone) {
  const [{ text }] = await messagesTo(server, phone);
  return /\b\d{6}\b/.exec(text)[0];
}
