import type { ApplicationReview, Institution, MerchantSetup } from '@tajir/contracts';
import type { SchemaForm } from '@tajir/ui-kit';

export type SetupFormState = SchemaForm<MerchantSetup>;

/** A claimed merchant ID is offered only where it could be given. */
export function suggestedSetup(review: ApplicationReview, institution: Institution): MerchantSetup {
  return {
    merchantId: review.claimedMerchant?.isTaken ? '' : review.merchantId,
    groupId: '',
    eligibleCurrencies: [institution.defaultCurrency],
    services:
      review.businessIndustry === 'fuel' ? ['isPosEnabled', 'isGasStation'] : ['isPosEnabled'],
    outlets: [{ outletId: '', outletName: review.businessName }],
    merchantType: review.merchantType,
    mainMerchantId: null,
    relationManagerId: review.relationManagerId,
  };
}
