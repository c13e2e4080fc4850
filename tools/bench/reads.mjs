// The calls behind the screens, as a merchant's owner or, over all merchants, as the admin.
import { INSTITUTION } from './bank/facts.mjs';

const listOf = (report) => (user, criteria) =>
  user.merchantId
    ? user.post(`/merchant/${report}/merchant`, { merchantId: user.merchantId, ...criteria })
    : user.post(`/merchant/${report}/${INSTITUTION.toLowerCase()}`, criteria);

export const listTransactions = listOf('transactions');
export const listAuthorizations = listOf('authorizations');
export const listExceptions = listOf('exceptions');
export const listPayouts = listOf('payouts');

export const readDashboard = (user, period) => user.post('/merchant/dashboard', period);

export const searchEverything = (user, text) => user.post('/search', { text });
