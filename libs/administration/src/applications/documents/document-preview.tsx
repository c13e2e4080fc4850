import { Skeleton } from '@mantine/core';
import { IconFileTypePdf, IconPhotoOff } from '@tabler/icons-react';
import { EmptyState } from '@tajir/ui-kit';
import { useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../applications.module.css';

/** Without the thumbnails, and as wide as the frame. */
const PDF_VIEW = '#navpanes=0&view=FitH';

interface DocumentPreviewProps {
  blob: Blob | undefined;
  title: string;
  /** Of a picture. The browser's PDF viewer has its own zoom. */
  isEnlarged: boolean;
}

function scrollToMiddle(frame: HTMLDivElement | null) {
  if (!frame) return;
  const sideways = (frame.scrollWidth - frame.clientWidth) / 2;
  frame.scrollTo(sideways, (frame.scrollHeight - frame.clientHeight) / 2);
}

/** Files need the access token, so they are fetched first and shown from memory. */
export function DocumentPreview({ blob, title, isEnlarged }: DocumentPreviewProps) {
  const { t } = useTranslation();
  const [isBroken, setIsBroken] = useState(false);
  const showBlob = useCallback(
    (element: HTMLImageElement | HTMLIFrameElement | null) => {
      if (!element || !blob) return;
      const url = URL.createObjectURL(blob);
      element.src = element instanceof HTMLIFrameElement ? url + PDF_VIEW : url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );

  if (!blob) return <Skeleton h="100%" radius={0} aria-busy />;

  const isPdf = blob.type === 'application/pdf';
  if (isPdf ? !navigator.pdfViewerEnabled : isBroken) {
    return (
      <EmptyState
        icon={isPdf ? IconFileTypePdf : IconPhotoOff}
        title={t('review.documents.noPreview')}
        description={t('review.documents.noPreviewHint')}
      />
    );
  }
  if (isPdf) return <iframe ref={showBlob} title={title} className={classes.pdf} />;

  return (
    <div
      ref={isEnlarged ? scrollToMiddle : undefined}
      dir="ltr"
      className={classes.picture}
      data-enlarged={isEnlarged || undefined}
      tabIndex={isEnlarged ? 0 : undefined}
    >
      <img ref={showBlob} alt={title} onError={() => setIsBroken(true)} />
    </div>
  );
}
