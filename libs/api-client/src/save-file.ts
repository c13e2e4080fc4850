import type { DownloadedFile } from './calls';

/** Long enough for a browser to have started saving, after which it needs the address no more. */
const RELEASE_AFTER_MS = 60_000;

export function saveFile({ blob, fileName }: DownloadedFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
