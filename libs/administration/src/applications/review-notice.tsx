import { Alert } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ApplicationReview } from '@tajir/contracts';
import { FreeText } from '@tajir/ui-kit';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import classes from './applications.module.css';

function nextStepOf(review: ApplicationReview, t: TFunction): string | undefined {
  if (review.status === 'APPROVED') {
    return review.needsAnotherAdmin
      ? t('review.notice.anotherAdmin')
      : t('review.notice.approved', { by: review.approvedBy });
  }
  if (review.awaitsOwner) return t('review.notice.awaitsOwner', { email: review.email });
  return review.status === 'DRAFT' ? t('review.notice.draft') : undefined;
}

/** Why the application stands still, where its status alone does not say. */
export function ReviewNotice({ review }: { review: ApplicationReview }) {
  const { t } = useTranslation();
  const { reasonOfRejection } = review;
  const text = reasonOfRejection ?? nextStepOf(review, t);
  if (!text) return null;

  return (
    <Alert
      role="status"
      mb="lg"
      py="sm"
      color={reasonOfRejection ? 'red' : 'brand'}
      icon={<IconInfoCircle aria-hidden />}
      title={reasonOfRejection && t('applicationWords.fields.reasonOfRejection')}
      classNames={{ title: classes.noticeTitle }}
    >
      <FreeText>{text}</FreeText>
    </Alert>
  );
}
