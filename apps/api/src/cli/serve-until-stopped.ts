import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseUnavailable } from '../platform/database/database-errors';
import type { Services } from '../platform/services';
import { startServer, type RunningServer } from '../start-server';

/** pg-boss's scheduler does not wait for its own writes, so an outage would end the process. */
function outliveOutages({ log }: Services) {
  process.on('unhandledRejection', (err) => {
    if (!isDatabaseUnavailable(err)) throw err;
    log.warn({ err }, 'database connection lost');
  });
}

async function stopGracefully(
  { config, log, jobs }: Services,
  server: RunningServer,
  signal: NodeJS.Signals,
) {
  const { timeoutSeconds } = config.shutdown;
  // The notice is for a load balancer, and would only keep someone at a terminal waiting.
  const noticeSeconds = signal === 'SIGINT' ? 0 : config.shutdown.noticeSeconds;
  log.info('stopping');
  setTimeout(
    () => {
      log.error('stopped with work unfinished');
      process.exit(1);
    },
    (noticeSeconds + timeoutSeconds) * 1000,
  ).unref();

  server.giveNotice();
  await Promise.all([jobs.stop(), sleep(noticeSeconds * 1000).then(() => server.close())]);
}

export async function serveUntilStopped(
  services: Services,
  announce: (urls: RunningServer['urls']) => void,
): Promise<void> {
  outliveOutages(services);
  const server = await startServer(services);
  const stopRequested = new Promise<NodeJS.Signals>((resolve) => {
    // Not `once`: a terminal and npm each pass on the same Ctrl+C, and the second would kill.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  announce(server.urls);

  await stopGracefully(services, server, await stopRequested);
}
