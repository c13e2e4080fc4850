import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const fromQuotedPrintable = (text) =>
  Buffer.from(
    text
      .replaceAll('=\r\n', '')
      .replace(/=([\dA-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  );

const decodeWord = (_, encoding, text) =>
  encoding === 'B' ? Buffer.from(text, 'base64') : fromQuotedPrintable(text.replaceAll('_', ' '));

function readEntity(source) {
  const [head, ...rest] = source.split('\r\n\r\n');
  const lines = head
    .replace(/\r\n[ \t]+/g, ' ')
    .split('\r\n')
    .filter(Boolean);
  const headers = Object.fromEntries(
    lines.map((line) => {
      const [, name, value] = /^([^:]+): ?(.*)$/.exec(line);
      const joined = value.replaceAll('?= =?', '?==?');
      return [name.toLowerCase(), joined.replace(/=\?UTF-8\?([BQ])\?([^?]*)\?=/g, decodeWord)];
    }),
  );
  return { headers, body: rest.join('\r\n\r\n') };
}

function decodeBody({ headers, body }) {
  const decoders = {
    base64: (text) => Buffer.from(text, 'base64'),
    'quoted-printable': fromQuotedPrintable,
  };
  const decode = decoders[headers['content-transfer-encoding']] ?? String;
  return decode(body).toString().replaceAll('\r\n', '\n').trim();
}

function leavesOf(entity) {
  const boundary = /boundary="(.+?)"/.exec(entity.headers['content-type'])?.[1];
  if (!boundary) return [entity];
  return entity.body.split(`--${boundary}`).slice(1, -1).map(readEntity).flatMap(leavesOf);
}

/** An email of two alternatives and their pictures, as a mail program would read it. */
function readMail(source) {
  const mail = readEntity(source);
  const [text, html, ...pictures] = leavesOf(mail);
  return { headers: mail.headers, text: decodeBody(text), html: decodeBody(html), pictures };
}

const answer = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/** A real SMTP server on loopback. After `stop()`, `start()` brings it back on the same port. */
export async function startMailServer() {
  const holds = new Map();
  const mailServer = {
    password: 'p@ss/word',
    received: [],
    /** By recipient, what it answers in place of a yes: `[550, '5.1.1 No such user']`. */
    refusals: new Map(),
    mailsTo: (address) => mailServer.received.filter(({ to }) => to.includes(address)),
    /** An email to this address is received, but not confirmed until the result is called. */
    hold(address) {
      let release;
      holds.set(address, new Promise((resolve) => (release = resolve)));
      return release;
    },
  };
  const options = {
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === 'tajir' && password === mailServer.password
        ? done(null, { user: username })
        : done(answer(535, '5.7.8 Wrong password')),
    onRcptTo: ({ address }, _session, done) =>
      done(mailServer.refusals.has(address) ? answer(...mailServer.refusals.get(address)) : null),
    async onData(stream, { envelope }, done) {
      const mail = readMail((await buffer(stream)).toString());
      mailServer.received.push({ ...mail, to: envelope.rcptTo.map(({ address }) => address) });
      await holds.get(envelope.rcptTo[0].address);
      done();
    },
  };

  let server;
  let port = 0;
  async function start() {
    server = new SMTPServer(options);
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = server.server.address().port;
  }
  await start();

  return Object.assign(mailServer, {
    settings: {
      SMTP_URL: `smtp://tajir:${encodeURIComponent(mailServer.password)}@127.0.0.1:${port}`,
      MAIL_FROM: 'portal@bank.example',
    },
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}
