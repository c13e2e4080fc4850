import { Skeleton } from '@mantine/core';
import { useCallback, useState, type ReactNode } from 'react';
import classes from './file-preview.module.css';

/** Without the thumbnails, and as wide as the frame. */
const PDF_VIEW = '#navpanes=0&view=FitH';

interface FilePreviewProps {
  /** Files need the access token, so they are fetched first. Absent while that lasts. */
  blob: Blob | undefined;
  title: string;
  /** Stands in for a file that this browser cannot show. */
  fallback: ReactNode;
}

/** A PDF or an image, filling its parent. */
export function FilePreview({ blob, title, fallback }: FilePreviewProps) {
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
  if (isPdf ? !navigator.pdfViewerEnabled : isBroken) return fallback;
  return isPdf ? (
    <iframe ref={showBlob} title={title} className={classes.pdf} />
  ) : (
    <img ref={showBlob} alt={title} className={classes.image} onError={() => setIsBroken(true)} />
  );
}
