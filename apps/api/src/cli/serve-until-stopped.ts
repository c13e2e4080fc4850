import type { Services } from '../platform/services';
import { startServer, type RunningServer } from '../start-server';

/** After this, requests still in flight are cut off. */
const SHUTDOWN_LIMIT_MS = 25_000;

export async function serveUntilStopped(
  services: Services,
  announce: (urls: RunningServer['urls']) => void,
): Promise<void> {
  const server = await startServer(services);
  const stopRequested = new Promise((resolve) => {
    // Not `once`: a terminal and npm each pass on the same Ctrl+C, and the second would kill.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  announce(server.urls);

  await stopRequested;
  services.log.info('stopping');
  setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
  await server.close();
}
