import { ActionIcon, Text, Title, Tooltip } from '@mantine/core';
import {
  IconChevronLeft,
  IconChevronRight,
  IconDownload,
  IconFileOff,
  IconZoomIn,
  IconZoomOut,
  type Icon,
} from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { applicationEndpoints } from '@tajir/contracts';
import { saveFile, useQuery } from '@tajir/data-kit';
import { DayText, EmptyState, ErrorState } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../applications.module.css';
import type { ReviewProps } from '../use-decision';
import { DocumentPreview } from './document-preview';
import { slotName } from './slot-name';
import { useOpenDocument } from './use-open-document';
import { VerdictBar } from './verdict-bar';

interface ToolProps {
  label: string;
  icon: Icon;
  /** Without it, the tool is disabled. */
  onClick: (() => void) | undefined;
}

function Tool({ label, icon: ToolIcon, onClick }: ToolProps) {
  return (
    <Tooltip label={label}>
      <ActionIcon
        variant="default"
        size={32}
        aria-label={label}
        disabled={!onClick}
        onClick={onClick}
      >
        <ToolIcon size={16} className={classes.mirrored} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}

export function DocumentViewer({ review, reload }: ReviewProps) {
  const { t } = useTranslation();
  const { documents, index, current, show } = useOpenDocument(review);
  const [enlargedId, setEnlargedId] = useState<string>();
  const params = { id: review.id, documentId: current?.id ?? '' };
  const { data: file, ...query } = useQuery(current ? params : null, (signal) =>
    download(applicationEndpoints.downloadDocument, { params }, { signal }),
  );

  if (!current) {
    return (
      <div className={classes.viewer} data-empty>
        <EmptyState
          icon={IconFileOff}
          title={t('review.documents.none')}
          description={review.isWithoutDocuments && t('errors.SAVED_WITHOUT_DOCUMENTS')}
        />
      </div>
    );
  }

  const title = slotName(current, t);
  const isEnlarged = enlargedId === current.id;
  const [previous, next] = [documents[index - 1], documents[index + 1]];
  const showNext = next && (() => show(next.id));

  return (
    <section className={classes.viewer} aria-label={t('review.documents.viewer')}>
      <div className={classes.toolbar}>
        <div className={classes.caption} aria-live="polite">
          <Title order={2} size="h4">
            {title}
          </Title>
          <Text size="xs" c="dimmed" truncate>
            {current.issuedOn && (
              <>
                {t('applicationWords.fields.issuedOn')} <DayText value={current.issuedOn} />
                {' · '}
              </>
            )}
            <bdi>{current.fileName}</bdi>
          </Text>
        </div>
        <Text size="sm" c="dimmed" me={4}>
          {t('review.documents.position', { position: index + 1, total: documents.length })}
        </Text>
        <Tool
          label={t('review.documents.previous')}
          icon={IconChevronLeft}
          onClick={previous && (() => show(previous.id))}
        />
        <Tool label={t('review.documents.next')} icon={IconChevronRight} onClick={showNext} />
        <Tool
          label={t(isEnlarged ? 'review.documents.fit' : 'review.documents.enlarge')}
          icon={isEnlarged ? IconZoomOut : IconZoomIn}
          onClick={
            current.mediaType === 'application/pdf'
              ? undefined
              : () => setEnlargedId(isEnlarged ? undefined : current.id)
          }
        />
        <Tool
          label={t('review.documents.download')}
          icon={IconDownload}
          onClick={file && (() => saveFile(file))}
        />
      </div>
      <VerdictBar
        review={review}
        reload={reload}
        document={current}
        onJudged={() => showNext?.()}
      />
      <div className={classes.stage}>
        {query.errorMessage === undefined ? (
          <DocumentPreview
            key={current.id}
            blob={file?.blob}
            title={title}
            isEnlarged={isEnlarged}
          />
        ) : (
          <ErrorState message={query.errorMessage} onRetry={query.reload} />
        )}
      </div>
    </section>
  );
}
