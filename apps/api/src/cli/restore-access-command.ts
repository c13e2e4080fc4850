import { Command } from 'commander';
import { restoreAccess } from '../modules/identity';
import { OperatorError } from '../platform/operator-error';
import { configFor, print, withServices } from './command-context';

interface Options {
  email: string;
  resetTwoStep?: boolean;
}

export function restoreAccessCommand(): Command {
  return new Command('restore-access')
    .description('unlock, unblock and unfreeze an account, when no admin can sign in to do it')
    .requiredOption('--email <email>', "the account's email")
    .option('--reset-two-step', 'also forget its authenticator and recovery codes')
    .action(async ({ email, resetTwoStep = false }: Options) => {
      const isRestored = await withServices(configFor('command'), (services) =>
        restoreAccess(services, email.trim().toLowerCase(), resetTwoStep),
      );
      if (!isRestored) throw new OperatorError(`There is no account ${email}.`);
      print(`${email} can sign in again.`);
    });
}
