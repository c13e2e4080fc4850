import { t } from 'i18next';
import { showErrorToast, showToast } from '../feedback/toasts';

/** The older way, for pages on plain HTTP, which have no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const supplyText = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supplyText);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', supplyText);
  return isCopied;
}

/** Answers whether the text reached the clipboard. */
async function writeToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Copies, and tells the user whether that worked. */
export async function copyText(text: string): Promise<void> {
  if (await writeToClipboard(text)) showToast(t('ui.copied'));
  else showErrorToast(t('ui.copyFailed'));
}
