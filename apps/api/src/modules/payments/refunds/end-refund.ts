import { maskValidCardNumbers } from '@tajir/domain';
import { OperatorError } from '../../../platform/operator-error';
import type { Services } from '../../../platform/services';
import { auditBooks, inBooks } from '../books/books';
import { findCardRefund, finishRefund } from './settle-refund';

interface Verdict {
  isCompleted: boolean;
  reason: string;
}

/** Ends a refund that its gateway never decides, on the word of someone who has asked the gateway. */
export async function endRefund(services: Services, id: string, verdict: Verdict): Promise<void> {
  const refund = await findCardRefund(services.db, id);
  if (!refund) throw new OperatorError(`There is no card refund ${id}.`);

  const reason = maskValidCardNumbers(verdict.reason);
  await inBooks(services, { merchantId: refund.merchant_id }, async (books) => {
    const status = (await findCardRefund(books.trx, id))?.status;
    if (status !== 'PENDING') throw new OperatorError(`That refund is already ${status}.`);

    await auditBooks(books, 'refund.ended_by_hand', id, { reason });
    await finishRefund(
      books,
      id,
      verdict.isCompleted
        ? { state: 'completed', gatewayReference: null }
        : { state: 'failed', reason },
    );
  });
}
