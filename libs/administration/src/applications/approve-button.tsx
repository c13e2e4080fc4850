import { Button, List, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { reviewEndpoints, type ApplicationReview } from '@tajir/contracts';
import { missingDocuments } from '@tajir/domain';
import { ConfirmDialog, showErrorToast, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { slotName } from './documents/slot-name';
import type { ReviewProps } from './use-decision';

export function ApproveButton({ review, reload }: ReviewProps) {
  const { t } = useTranslation();
  const approval = useConfirmation(async ({ id, appliedAt }: ApplicationReview) => {
    await call(reviewEndpoints.approveApplication, { params: { id }, body: { appliedAt } }).finally(
      reload,
    );
    showToast(t('review.approve.done'));
  });
  const missing = missingDocuments(review, review.documents);
  const unchecked = review.documents.filter(({ verdict }) => verdict === null).length;

  function ask() {
    const hasRejected = review.documents.some(({ verdict }) => verdict === 'REJECTED');
    if (hasRejected) showErrorToast(t('errors.HAS_REJECTED_DOCUMENTS'));
    else approval.ask(review);
  }

  return (
    <>
      <Button onClick={ask}>{t('review.approve.action')}</Button>
      <ConfirmDialog
        {...approval.dialog}
        title={t('review.approve.question', { name: review.businessName })}
        confirmLabel={t('review.approve.action')}
      >
        <Stack gap="sm">
          <Text>{t('review.approve.consequence')}</Text>
          {unchecked > 0 && <Text>{t('review.approve.unchecked', { count: unchecked })}</Text>}
          {missing.length > 0 && (
            <div>
              <Text fw={600}>{t('review.approve.missing')}</Text>
              <List size="sm" mt={4} spacing={2}>
                {missing.map((slot) => (
                  <List.Item key={slot.shareholderKey ?? slot.kind}>{slotName(slot, t)}</List.Item>
                ))}
              </List>
            </div>
          )}
        </Stack>
      </ConfirmDialog>
    </>
  );
}
