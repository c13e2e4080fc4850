import type { ApplicationReview } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { documentSlotsOf, isInSlot } from '@tajir/domain';

export type ReviewedDocuments = Pick<
  ApplicationReview,
  'businessType' | 'shareholders' | 'documents'
>;

/** The documents in the checklist's order, and the one that the address names, or else the first. */
export function useOpenDocument(review: ReviewedDocuments) {
  const { params, change } = useAddress();
  const documents = documentSlotsOf(review).flatMap((slot) =>
    review.documents.filter((each) => isInSlot(each, slot)).map((each) => ({ ...each, ...slot })),
  );
  const named = documents.findIndex(({ id }) => id === params.get('document'));
  const index = Math.max(named, 0);

  return {
    documents,
    index,
    current: documents[index],
    show: (id: string) => change({ document: id }, { replace: true }),
  };
}
