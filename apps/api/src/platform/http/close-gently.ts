import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 50;

/** Stops listening, and resolves once every request in flight has been answered. */
export async function closeGently(server: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle now. One that is kept alive would hold it up.
  const sweeper = setInterval(() => server.server.closeIdleConnections(), SWEEP_MS);
  await server.close().finally(() => clearInterval(sweeper));
}
