import { Skeleton, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { importEndpoints, isReversible } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { useLanguage } from '@tajir/i18n';
import { DetailDrawer, ErrorState } from '@tajir/ui-kit';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ImportDecision, type Asking, type Decision } from './import-decision';
import { ImportDetail } from './import-detail';
import { isAtWork } from './import-status';
import { ImportUndoing } from './import-undoing';
import { usePolling } from './use-polling';

const POLL_MS = 400;

interface ImportDrawerProps {
  id: string | undefined;
  onClose: () => void;
  /** Called whenever the open import is seen to have another status. */
  onStatus: () => void;
}

export function ImportDrawer({ id, onClose, onStatus }: ImportDrawerProps) {
  const { t } = useTranslation();

  // The last import stays in the drawer while it slides shut.
  const [shownId, setShownId] = useState(id);
  if (id !== undefined && id !== shownId) setShownId(id);

  // Escape reaches every open layer, and over a confirmation it should close only that.
  const [asked, setAsked] = useState<Decision>();
  if (id === undefined && asked) setAsked(undefined);
  const close = () => {
    if (!asked) onClose();
  };

  return (
    <DetailDrawer
      title={t('imports.detail.title')}
      isOpen={id !== undefined}
      onClose={close}
      width={680}
    >
      {shownId !== undefined && (
        <LiveImport id={shownId} onStatus={onStatus} asked={asked} setAsked={setAsked} />
      )}
    </DetailDrawer>
  );
}

function LiveImport({ id, onStatus, ...asking }: Asking & { id: string; onStatus: () => void }) {
  // The server words the problems, so they are asked for again in another language.
  const { language } = useLanguage();
  const { data, errorMessage, reload } = useQuery([id, language], (signal) =>
    call(importEndpoints.getImport, { params: { id } }, { signal, silent: true }),
  );
  usePolling(data && isAtWork(data) ? data : undefined, reload, POLL_MS);

  const status = data?.status;
  useEffect(() => {
    if (status) onStatus();
  }, [status, onStatus]);

  if (data) {
    return (
      <>
        <ImportDetail feedImport={data} onReread={reload} />
        {status === 'READY' && <ImportDecision {...asking} feedImport={data} onDecided={reload} />}
        {isReversible(data) && <ImportUndoing {...asking} feedImport={data} onDecided={reload} />}
      </>
    );
  }
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  return (
    <Stack aria-busy>
      <Skeleton h={28} w="60%" />
      <Skeleton h={64} />
      <Skeleton h={200} />
    </Stack>
  );
}
