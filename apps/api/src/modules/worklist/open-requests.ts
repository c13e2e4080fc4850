import { requestLabel, type OpenRequest } from '@tajir/contracts';
import { daysBetween } from '@tajir/domain';
import { sql } from 'kysely';
import { listingOf, type Listing } from '../../platform/database/listing';
import { visibleMerchants } from '../merchants';
import type { Desk } from './section';

export function openRequests({ caller, today, dayOf }: Desk): Listing<OpenRequest> {
  return listingOf({
    rows: (db) =>
      visibleMerchants(db, caller)
        .innerJoin('requests', 'requests.merchant_id', 'merchants.id')
        .select([
          'requests.id',
          'requests.number',
          'requests.type as requestType',
          'requests.is_answered as isAnswered',
          'requests.created_at as createdAt',
          'merchants.code as merchantId',
          'merchants.name as merchantName',
        ])
        .where('requests.institution_id', '=', caller.institution.id)
        .where('requests.status', '=', 'PENDING'),
    order: {
      sort: 'waitingFor',
      value: sql.ref('requests.is_answered'),
      id: sql.ref('requests.number'),
    },
    toRecord: ({ number, isAnswered, createdAt, ...row }): OpenRequest => ({
      ...row,
      requestNumber: requestLabel(number),
      waitingFor: isAnswered ? 'merchant' : 'bank',
      daysOpen: daysBetween(dayOf(createdAt), today),
    }),
  });
}
