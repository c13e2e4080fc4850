import { Command, Option } from 'commander';
import { endRefund } from '../modules/payments';
import { configFor, print, withServices } from './command-context';
import { parseReason } from './reason-option';

interface Options {
  as: 'completed' | 'failed';
  reason: string;
}

export function endRefundCommand(): Command {
  const outcome = new Option('--as <outcome>', "what the gateway's own records show")
    .choices(['completed', 'failed'])
    .makeOptionMandatory();

  return new Command('end-refund')
    .description('end a refund that its gateway leaves pending')
    .argument('<id>', "the refund's ID")
    .addOption(outcome)
    .requiredOption('--reason <text>', 'how that is known; the merchant can read it', parseReason)
    .action(async (id: string, { as, reason }: Options) => {
      await withServices(configFor('command'), (services) =>
        endRefund(services, id, { isCompleted: as === 'completed', reason }),
      );
      print(`The refund is ${as}.`);
    });
}
