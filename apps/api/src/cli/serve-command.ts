import { Command } from 'commander';
import { holdsDemo } from '../demo/seed-accounts';
import { checkAppSecret } from '../platform/check-app-secret';
import { OperatorError } from '../platform/operator-error';
import type { Services } from '../platform/services';
import { configFor, withServices } from './command-context';
import { serveUntilStopped } from './serve-until-stopped';

/** Under a mistyped code nobody could sign in. A new database may still await its institution. */
async function checkFiCode({ config: { fiCode }, db }: Services): Promise<void> {
  if (!fiCode) return;
  const institutions = await db.selectFrom('institutions').select('code').orderBy('code').execute();
  const codes = institutions.map(({ code }) => code);
  if (codes.length > 0 && !codes.includes(fiCode)) {
    throw new OperatorError(`FI_CODE must be an institution's code: ${codes.join(', ')}`);
  }
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run both apps and the API in production, on PostgreSQL')
    .action(() =>
      withServices(configFor('serve'), async (services) => {
        await checkAppSecret(services);
        await checkFiCode(services);
        if (await holdsDemo(services.db)) {
          services.log.warn('this database holds the demo accounts, whose password is public');
        }
        await serveUntilStopped(services, (urls) => services.log.info({ urls }, 'listening'));
      }),
    );
}
