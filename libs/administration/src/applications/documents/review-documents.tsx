import { Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconFileOff } from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { applicationEndpoints } from '@tajir/contracts';
import { DocumentViewer, ViewerTool } from '@tajir/data-kit';
import { DayText, EmptyState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from '../applications.module.css';
import type { ReviewProps } from '../use-decision';
import { slotName } from './slot-name';
import { useOpenDocument } from './use-open-document';
import { VerdictBar } from './verdict-bar';

/** An application's documents, one at a time, each with its verdict. */
export function ReviewDocuments({ review, reload }: ReviewProps) {
  const { t } = useTranslation();
  const { documents, index, current, show } = useOpenDocument(review);

  if (!current) {
    return (
      <div className={classes.noDocuments}>
        <EmptyState
          icon={IconFileOff}
          title={t('review.documents.none')}
          description={review.isWithoutDocuments && t('errors.SAVED_WITHOUT_DOCUMENTS')}
        />
      </div>
    );
  }

  const params = { id: review.id, documentId: current.id };
  const [previous, next] = [documents[index - 1], documents[index + 1]];
  const showNext = next && (() => show(next.id));

  return (
    <div className={classes.viewer}>
      <DocumentViewer
        document={current}
        load={(signal) => download(applicationEndpoints.downloadDocument, { params }, { signal })}
        title={slotName(current, t)}
        fact={
          current.issuedOn && (
            <>
              {t('applicationWords.fields.issuedOn')} <DayText value={current.issuedOn} />
            </>
          )
        }
        tools={
          <>
            <Text size="sm" c="dimmed" ms="xs" me={4}>
              {t('review.documents.position', { position: index + 1, total: documents.length })}
            </Text>
            <ViewerTool
              label={t('review.documents.previous')}
              icon={IconChevronLeft}
              onClick={previous && (() => show(previous.id))}
            />
            <ViewerTool
              label={t('review.documents.next')}
              icon={IconChevronRight}
              onClick={showNext}
            />
          </>
        }
      >
        <VerdictBar
          review={review}
          reload={reload}
          document={current}
          onJudged={() => showNext?.()}
        />
      </DocumentViewer>
    </div>
  );
}
