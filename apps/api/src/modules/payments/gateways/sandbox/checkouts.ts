import type { SandboxCheckout, SandboxOutcome } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { randomInt } from 'node:crypto';
import type { Db } from '../../../../platform/database/database';
import { isUuid } from '../../../../platform/database/ids';
import { notFound } from '../../../../platform/refusal';
import type { Services } from '../../../../platform/services';
import { inventReference, sandboxMovedMoney } from './movements';

const randomDigits = (length: number) => String(randomInt(10 ** length)).padStart(length, '0');

function inventCard() {
  const [cardType, firstSix] = randomInt(2) ? ['MASTERCARD', '512345'] : ['VISA', '450875'];
  return { card_type: cardType, card_number: `${firstSix}******${randomDigits(4)}` };
}

export async function getSandboxCheckout(db: Db, id: string): Promise<SandboxCheckout> {
  const query = db.selectFrom('sandbox_checkouts').selectAll().where('id', '=', id);
  const checkout = isUuid(id) ? await query.executeTakeFirst() : undefined;
  if (!checkout) throw notFound();

  return {
    merchantName: checkout.merchant_name,
    description: checkout.description,
    amount: toDecimal(BigInt(checkout.amount_minor), checkout.currency),
    currency: checkout.currency,
    isFinished: checkout.outcome !== null,
    returnUrl: checkout.return_url,
  };
}

/** Plays the payer's bank. A checkout that is already finished stays as it is. */
export async function decideSandboxCheckout(
  services: Services,
  id: string,
  outcome: SandboxOutcome,
): Promise<{ returnUrl: string }> {
  const { returnUrl } = await getSandboxCheckout(services.db, id);

  await services.db.transaction().execute(async (trx) => {
    const decided = await trx
      .updateTable('sandbox_checkouts')
      .set({ outcome })
      .where('id', '=', id)
      .where('outcome', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!decided || outcome !== 'approve') return;

    await trx
      .insertInto('sandbox_charges')
      .values({
        id,
        reference: inventReference(),
        ...inventCard(),
        // The demo's invented sales never have an RRN that starts with 8.
        rrn: `8${randomDigits(11)}`,
        authorization_code: randomDigits(6),
        made_at: services.now(),
      })
      .execute();
    await sandboxMovedMoney.emit({ services, trx });
  });
  return { returnUrl };
}
