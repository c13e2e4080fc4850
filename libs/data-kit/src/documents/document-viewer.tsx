import { Text, Title } from '@mantine/core';
import { IconDownload, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { saveFile, type DownloadedFile } from '@tajir/api-client';
import { useQuery } from '@tajir/auth-session';
import { ErrorState } from '@tajir/ui-kit';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentPreview } from './document-preview';
import classes from './document-viewer.module.css';
import { ViewerTool } from './viewer-tool';

interface DocumentViewerProps {
  document: { id: string; fileName: string };
  load: (signal: AbortSignal) => Promise<DownloadedFile>;
  title: string;
  /** Stands before the file's name, as its date does. */
  fact?: ReactNode;
  /** `ViewerTool`s, after the zoom and the download. */
  tools?: ReactNode;
  /** A bar between the tools and the document. */
  children?: ReactNode;
}

/** An uploaded picture or PDF, as high as its parent. */
export function DocumentViewer(props: DocumentViewerProps) {
  const { document, load, title, fact, tools, children } = props;
  const { t } = useTranslation();
  const { data: file, errorMessage, reload } = useQuery(document.id, load);
  const [enlargedId, setEnlargedId] = useState<string>();
  const isEnlarged = enlargedId === document.id;
  // The browser's PDF viewer has a zoom of its own.
  const isPicture = file?.blob.type.startsWith('image/');

  return (
    <section className={classes.viewer} aria-label={t('dataKit.viewer.label')}>
      <div className={classes.toolbar}>
        <div className={classes.caption} aria-live="polite">
          <Title order={2} size="h4">
            {title}
          </Title>
          <Text size="xs" c="dimmed" truncate>
            {fact && <>{fact} · </>}
            <bdi>{document.fileName}</bdi>
          </Text>
        </div>
        <ViewerTool
          label={t(isEnlarged ? 'dataKit.viewer.fit' : 'dataKit.viewer.enlarge')}
          icon={isEnlarged ? IconZoomOut : IconZoomIn}
          onClick={
            isPicture ? () => setEnlargedId(isEnlarged ? undefined : document.id) : undefined
          }
        />
        <ViewerTool
          label={t('common.download')}
          icon={IconDownload}
          onClick={file && (() => saveFile(file))}
        />
        {tools}
      </div>
      {children}
      <div className={classes.stage}>
        {errorMessage === undefined ? (
          <DocumentPreview
            key={document.id}
            blob={file?.blob}
            title={title}
            isEnlarged={isEnlarged}
          />
        ) : (
          <ErrorState message={errorMessage} onRetry={reload} />
        )}
      </div>
    </section>
  );
}
