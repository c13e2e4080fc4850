import { Command } from 'commander';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../demo/demo-accounts';
import { topUpPayouts, topUpTrade } from '../demo/feeds/top-up-feeds';
import { seedInvoicing } from '../demo/invoicing/seed-invoicing';
import { resetDemo } from '../demo/reset-demo';
import { seedAccounts } from '../demo/seed-accounts';
import { seedAnnouncements } from '../demo/seed-announcements';
import { seedApplications } from '../demo/seed-applications';
import { seedIdleAccounts } from '../demo/seed-idle-accounts';
import { seedMerchantRecords } from '../demo/seed-merchant-records';
import { seedRequests } from '../demo/seed-requests';
import { seedShifts } from '../demo/seed-shifts';
import type { RunningServer } from '../start-server';
import { configFor, print, withServices } from './command-context';
import { serveUntilStopped } from './serve-until-stopped';

function announce(urls: RunningServer['urls']) {
  print();
  print('Tajir is running.');
  print(`  Merchant portal  ${urls.merchant}`);
  print(`  Back office      ${urls['back-office']}`);
  print();
  print(`Demo accounts, all with the password ${DEMO_PASSWORD}`);
  for (const { email, role, organisation } of DEMO_ACCOUNTS) {
    print(`  ${email.padEnd(24)} ${role.replace('_', ' ')}, ${organisation}`);
  }
  print();
}

export function demoCommand(): Command {
  return new Command('demo')
    .description('run both apps with demo accounts and data, on the embedded database')
    .option('--reset', 'throw the demo data away and start afresh')
    .action(async ({ reset }: { reset?: boolean }) => {
      const config = configFor('demo');
      if (reset) await resetDemo(config);

      await withServices(config, async (services) => {
        print('Bringing the demo data up to date…');
        await seedAccounts(services);
        await seedApplications(services);
        await seedMerchantRecords(services);
        await seedShifts(services);
        await seedAnnouncements(services);
        await seedIdleAccounts(services);
        await topUpTrade(services);
        await seedRequests(services);
        await seedInvoicing(services);
        await topUpPayouts(services);
        // PostgreSQL gathers the planner's statistics by itself. PGlite never does.
        if (services.database.isEmbedded) await services.database.executeSql('ANALYZE');
        await serveUntilStopped(services, () => announce(services.appUrls));
      });
    });
}
