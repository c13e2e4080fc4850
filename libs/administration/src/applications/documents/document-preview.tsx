import { IconFileTypePdf, IconPhotoOff } from '@tabler/icons-react';
import { EmptyState, FilePreview } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from '../applications.module.css';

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

export function DocumentPreview({ blob, title, isEnlarged }: DocumentPreviewProps) {
  const { t } = useTranslation();
  const isPdf = blob?.type === 'application/pdf';
  const isScrolled = isEnlarged && !isPdf;

  return (
    <div
      ref={isScrolled ? scrollToMiddle : undefined}
      dir={isScrolled ? 'ltr' : undefined}
      className={classes.picture}
      data-enlarged={isScrolled || undefined}
      tabIndex={isScrolled ? 0 : undefined}
    >
      <FilePreview
        blob={blob}
        title={title}
        fallback={
          <EmptyState
            icon={isPdf ? IconFileTypePdf : IconPhotoOff}
            title={t('review.documents.noPreview')}
            description={t('review.documents.noPreviewHint')}
          />
        }
      />
    </div>
  );
}
