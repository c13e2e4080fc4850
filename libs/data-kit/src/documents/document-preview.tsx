import { IconFileTypePdf, IconPhotoOff } from '@tabler/icons-react';
import { EmptyState, FilePreview } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './document-viewer.module.css';

interface DocumentPreviewProps {
  blob: Blob | undefined;
  title: string;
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

  return (
    <div
      ref={isEnlarged ? scrollToMiddle : undefined}
      dir={isEnlarged ? 'ltr' : undefined}
      className={classes.picture}
      data-enlarged={isEnlarged || undefined}
      tabIndex={isEnlarged ? 0 : undefined}
    >
      <FilePreview
        blob={blob}
        title={title}
        fallback={
          <EmptyState
            icon={isPdf ? IconFileTypePdf : IconPhotoOff}
            title={t('dataKit.viewer.noPreview')}
            description={t('dataKit.viewer.noPreviewHint')}
          />
        }
      />
    </div>
  );
}
