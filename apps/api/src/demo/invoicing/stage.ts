import type { Institution } from '@tajir/contracts';
import { addDays, dayInZone, zoneClock } from '@tajir/domain';
import { expireOrdersJob } from '../../modules/invoicing';
import { inBooks, linkScheduleJob, type CallersBooks } from '../../modules/payments';
import type { Caller } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import { later } from '../../platform/time';
import { seededRandom } from '../seeded-random';
import { MANSOUR } from './demo-catalogue';

const OPENING_HOUR = 10;

export interface Cast {
  institution: Institution;
  merchantId: string;
  owner: Caller;
  cashier: Caller;
}

/** A merchant's people, and a clock in the past that only moves forward. */
export function setStage(present: Services, cast: Cast) {
  const { institution, merchantId, owner, cashier } = cast;
  const clock = zoneClock(institution.timeZone);
  const today = dayInZone(present.now(), institution.timeZone);
  const random = seededRandom('invoicing');
  let now = present.now();
  const services: Services = { ...present, now: () => now };

  async function runJobs() {
    for (const job of [expireOrdersJob, linkScheduleJob]) {
      await job.run(services, {}, { isLast: true });
    }
  }

  return {
    ...cast,
    services,
    random,
    sellerAt: (outletId: string) => (outletId === MANSOUR && random.chance(0.6) ? cashier : owner),

    inBooks: <Result>(caller: Caller, work: (books: CallersBooks) => Promise<Result>) =>
      inBooks(services, { merchantId, caller }, work),

    /** Does what the clock does at midnight and in the morning. */
    async beginDay(daysAgo: number) {
      now = clock.startOfDay(addDays(today, -daysAgo));
      await runJobs();
      now = later(now, { hours: OPENING_HOUR });
      await runJobs();
    },

    /** Lets up to this long go by. */
    pause(minutes: number) {
      now = later(now, { minutes: random.between(minutes * 20, minutes * 60) / 60 });
    },
  };
}

export type Stage = ReturnType<typeof setStage>;
