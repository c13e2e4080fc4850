import { Group, Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useLastAddressOf } from '@tajir/auth-session';
import { reviewEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { BackLink, ErrorState, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { ApplicationFacts } from './application-facts';
import { ApplicationHistory } from './application-history';
import { ApplicationStatusBadge, DueBadge } from './application-status';
import classes from './applications.module.css';
import { DocumentChecklist } from './documents/document-checklist';
import { ReviewDocuments } from './documents/review-documents';
import { ReviewActions } from './review-actions';
import { ReviewNotice } from './review-notice';
import { SetupFacts } from './setup/setup-facts';
import type { ReviewProps } from './use-decision';

function Review(props: ReviewProps) {
  const { t } = useTranslation();
  const { review } = props;

  return (
    <>
      <PageHeader
        title={review.businessName.trim() || t('review.unnamed')}
        description={
          <Group gap="xs">
            {t('review.numbered', { number: review.number })}
            <ApplicationStatusBadge status={review.status} />
            <DueBadge daysLeft={review.daysLeft} />
          </Group>
        }
        actions={<ReviewActions {...props} />}
      />
      <ReviewNotice review={review} />
      <div className={classes.columns}>
        <div className={classes.facts}>
          <VisuallyHidden component="h2">{t('review.details')}</VisuallyHidden>
          {review.setup && (
            <SetupFacts setup={review.setup} relationManager={review.relationManager} />
          )}
          <ApplicationFacts review={review} />
          <DocumentChecklist review={review} />
          <ApplicationHistory history={review.history} />
        </div>
        <ReviewDocuments {...props} />
      </div>
    </>
  );
}

export function ReviewScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const queueAddress = useLastAddressOf('/applications');
  const { data, errorMessage, isLoading, reload } = useQuery(id, (signal) =>
    call(reviewEndpoints.getApplicationReview, { params: { id } }, { signal }),
  );

  return (
    <>
      <BackLink to={queueAddress}>{t('review.queue.title')}</BackLink>
      {data && <Review review={data} reload={reload} />}
      {errorMessage !== undefined && <ErrorState isPage message={errorMessage} onRetry={reload} />}
      {isLoading && (
        <Stack aria-busy gap="lg">
          <Skeleton h={56} w="40%" />
          <div className={classes.columns}>
            <Skeleton h={480} />
            <Skeleton h={480} />
          </div>
        </Stack>
      )}
    </>
  );
}
