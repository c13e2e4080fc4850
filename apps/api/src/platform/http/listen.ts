import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { OperatorError } from '../operator-error';
import { localUrl } from '../services';

/** Gives the address listened on. `settings` names those to check if it cannot be had. */
export async function listen(
  server: FastifyInstance,
  { host, port }: { host: string; port: number },
  settings: string,
): Promise<string> {
  await server.ready();
  await server.listen({ host, port }).catch((error: Error) => {
    throw new OperatorError(`Check ${settings}: ${error.message}`);
  });
  return localUrl(host, (server.server.address() as AddressInfo).port);
}
