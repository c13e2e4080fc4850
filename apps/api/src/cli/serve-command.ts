import { Command } from 'commander';
import { holdsDemo } from '../demo/seed-accounts';
import { checkAppSecret } from '../platform/check-app-secret';
import { configFor, withServices } from './command-context';
import { serveUntilStopped } from './serve-until-stopped';

export function serveCommand(): Command {
  return new Command('serve')
    .description('run both apps and the API in production, on PostgreSQL')
    .action(() =>
      withServices(configFor('serve'), async (services) => {
        await checkAppSecret(services);
        if (await holdsDemo(services.db)) {
          services.log.warn('this database holds the demo accounts, whose password is public');
        }
        await serveUntilStopped(services, (urls) => services.log.info({ urls }, 'listening'));
      }),
    );
}
