import { useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { loadChunk, showErrorToast } from '@tajir/ui-kit';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ScreenRoute } from '../portal/app-routes';
import { isSearchShortcut } from './is-search-shortcut';
import classes from './search.module.css';

const loadDialog = () => import('./search-dialog');

const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K';

/** Opens the search, by a click or by Ctrl/Cmd+K. */
export function SearchButton({ screens }: { screens: ScreenRoute[] }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<Awaited<ReturnType<typeof loadDialog>>>();

  // Fetched ahead, or the first letters typed would be lost. A failure is met again on opening.
  useEffect(() => {
    loadDialog().then(setDialog, () => {});
  }, []);

  async function open() {
    try {
      const loaded = dialog ?? (await loadChunk('search', loadDialog));
      setDialog(loaded);
      loaded.openSearch();
    } catch {
      showErrorToast(t('shell.chunkFailed', { id: 'search' }));
    }
  }

  useWindowEvent('keydown', (event) => {
    if (!isSearchShortcut(event)) return;
    event.preventDefault();
    void open();
  });

  return (
    <>
      <button
        type="button"
        className={classes.button}
        aria-label={t('search.open')}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => void open()}
      >
        <IconSearch size={16} aria-hidden />
        <span>{t('search.open')}</span>
        <kbd dir="ltr">{SHORTCUT}</kbd>
      </button>
      {dialog && <dialog.SearchDialog screens={screens} />}
    </>
  );
}
