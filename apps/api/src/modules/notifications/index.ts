import type { Module } from '../../platform/module';
import { DELIVERY_JOBS } from './delivery-jobs';
import { messageGauges } from './message-gauges';

export const notificationsModule: Module = {
  routes: [],
  jobs: Object.values(DELIVERY_JOBS),
  gauges: [messageGauges],
};

export { listInbox } from './inbox';
export { notifyMerchant } from './notify-merchant';
export { queueEmail, queueMessages, queueSms, type Message } from './queue-message';
