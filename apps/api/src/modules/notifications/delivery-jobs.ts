import type { Channel } from '@tajir/contracts';
import type { Job } from '../../platform/jobs/job';
import { attemptDelivery, type Delivery } from './attempt-delivery';

function deliveryJob(channel: Channel): Job<Delivery> {
  const job: Job<Delivery> = {
    name: `deliver-${channel}`,
    // These retries are for our own faults. After a gateway's, the attempt queues the next itself.
    retryLimit: 16,
    retryDelaySeconds: 5,
    timeoutSeconds: 300,
    concurrency: 10,
    run: (services, delivery) => attemptDelivery(services, job, delivery),
  };
  return job;
}

/** A queue for each channel, so that an outage of one does not hold up the other. */
export const DELIVERY_JOBS = { email: deliveryJob('email'), sms: deliveryJob('sms') };
