import { LIMITS } from '@tajir/contracts';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { takingTurns } from '../turns';
import type { FileReply } from './route';

export type MakeFile = () => FileReply | Promise<FileReply>;

/** Or else one user's slow downloads could hold up everyone's. */
const inUsersTurn = takingTurns(LIMITS.downloadsAtOnce);

/** Resolves once the last byte is sent or the client has gone. Awaiting the reply misses the latter. */
function transmit(reply: FastifyReply, { fileName, contentType, content }: FileReply) {
  // Names hold codes from outside files, which must not be able to end the header's quotes.
  const safeName = fileName.replace(/[^\w.-]+/g, '_');
  reply.type(contentType).header('content-disposition', `attachment; filename="${safeName}"`);

  const { socket } = reply.request;
  return new Promise<void>((resolve) => {
    const end = () => {
      socket.off('close', end);
      resolve();
    };
    // A reply that is queued behind another on its connection never closes by itself.
    socket.once('close', end);
    reply.raw.once('close', end);
    void reply.send(content);
  });
}

async function makeAndSend(reply: FastifyReply, makeFile: MakeFile): Promise<void> {
  const isAwaited = () => !reply.request.socket.destroyed;
  if (!isAwaited()) return;

  const file = await makeFile();
  if (isAwaited()) await transmit(reply, file);
  // What it reads from is held until then.
  if (file.content instanceof Readable) file.content.destroy();
}

export function sendFile(reply: FastifyReply, makeFile: MakeFile, userId?: string): Promise<void> {
  const work = () => makeAndSend(reply, makeFile);
  return userId ? inUsersTurn(work, userId) : work();
}
