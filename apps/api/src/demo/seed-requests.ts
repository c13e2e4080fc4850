import type { Institution, NewRequest } from '@tajir/contracts';
import { dayInZone, zoneClock } from '@tajir/domain';
import { findInstitution } from '../modules/identity';
import { visibleOutlets, visibleTerminals } from '../modules/merchants';
import { createRequest, requestIbanChange, updateRequest } from '../modules/service-desk';
import type { Caller } from '../platform/http/caller';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { callerNamed, leavingNoMessages, withoutSending } from './acting';
import { DEMO_IBAN, DEMO_REQUESTS } from './demo-requests';
import { specimenPdf } from './specimen-documents';

const OPENING_MINUTES = 9 * 60;
const UNTIL_REPLY = { minutes: 83 };
const UNTIL_DECISION = { days: 2, minutes: 41 };
const REFUND = { amount: '15000', smallestSaleMinor: '30000000' };

/** What a request names among the demo's feeds, which differ from day to day. */
async function namedRecords({ db, now }: Services, caller: Caller, request: NewRequest) {
  const outletCode = request.outletId ?? '';
  if (request.requestType === 'posMaintenance') {
    return visibleTerminals(db, caller)
      .innerJoin('outlets', 'outlets.id', 'terminals.outlet_id')
      .select('terminals.code as terminalId')
      .where('outlets.code', '=', outletCode)
      .orderBy('terminals.code')
      .executeTakeFirst();
  }
  if (request.requestType !== 'refundSale') return undefined;

  const sale = await visibleOutlets(db, caller)
    .innerJoin('transactions as t', 't.outlet_id', 'outlets.id')
    .select('t.id as transactionId')
    .whereRef('t.merchant_id', '=', 'merchants.id')
    .where('outlets.code', '=', outletCode)
    .where('t.type', '=', 'sale')
    .where('t.source', '=', 'pos')
    .where('t.currency', '=', 'IQD')
    .where('t.amount_minor', '>=', REFUND.smallestSaleMinor)
    .where('t.occurred_at', '<', now())
    .orderBy('t.occurred_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return sale && { ...sale, amount: REFUND.amount };
}

async function makeRequest(services: Services, caller: Caller, request: NewRequest) {
  if (request.requestType !== 'ibanChange') {
    const named = await namedRecords(services, caller, request);
    return createRequest(services, caller, { ...request, ...named });
  }
  const advice = specimenPdf('Bank advice', [`IBAN ${DEMO_IBAN}`, 'Invented for the demo.']);
  return requestIbanChange(services, caller, { iban: DEMO_IBAN, message: request.message }, advice);
}

async function actOutRequests(present: Services, institution: Institution) {
  const { db } = present;
  const { timeZone } = institution;
  const midnight = zoneClock(timeZone).startOfDay(dayInZone(present.now(), timeZone));

  for (const [index, { by, daysAgo, request, thread = [] }] of DEMO_REQUESTS.entries()) {
    let at = later(midnight, { days: -daysAgo, minutes: OPENING_MINUTES + index * 23 });
    const services = { ...present, config: withoutSending(present), now: () => at };
    const id = await makeRequest(services, await callerNamed(db, institution, by), request);

    for (const { by: author, ...change } of thread) {
      at = later(at, change.status ? UNTIL_DECISION : UNTIL_REPLY);
      await updateRequest(services, await callerNamed(db, institution, author), { id, ...change });
    }
  }
}

/** Acts out the demo's requests and their threads, unless it has ever held one. */
export async function seedRequests(present: Services): Promise<void> {
  const { db } = present;
  const institution = await findInstitution(db, 'DEMO');
  const anyRequest = await db.selectFrom('requests').select('id').limit(1).executeTakeFirst();
  if (!institution || anyRequest) return;

  await leavingNoMessages(db, () => actOutRequests(present, institution));
}
