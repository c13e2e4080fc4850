import { ApiError, call, download, upload } from '@tajir/api-client';
import {
  applicationEndpoints,
  LIMITS,
  MEGABYTE,
  type ApplicationDocument,
  type DocumentFields,
} from '@tajir/contracts';
import type { DocumentSlot } from '@tajir/domain';
import { fitToLimit, showErrorToast } from '@tajir/ui-kit';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

const { uploadDocument, removeDocument, downloadDocument } = applicationEndpoints;

/** A file on its way, or one that did not arrive. */
export interface Transfer {
  id: number;
  slot: DocumentSlot;
  fileName: string;
  percent: number;
  failure?: string;
}

export type UploadDetails = Pick<DocumentFields, 'issuedOn' | 'replaces'>;

/** `storeDraft` comes before each upload, as the server takes only what the saved profile asks for. */
export function useDocumentFiles(
  initialDocuments: ApplicationDocument[],
  storeDraft: () => Promise<string>,
) {
  const { t } = useTranslation();
  const [documents, setDocuments] = useState(initialDocuments);
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const lastTransferId = useRef(0);

  const dismiss = (id: number) => setTransfers((all) => all.filter((each) => each.id !== id));

  async function add(slot: DocumentSlot, chosen: File, details: UploadDetails) {
    const id = ++lastTransferId.current;
    const update = (change: Partial<Transfer>) =>
      setTransfers((all) => all.map((each) => (each.id === id ? { ...each, ...change } : each)));
    const fail = (failure: string) => {
      update({ failure });
      showErrorToast(failure);
    };
    setTransfers((all) => [...all, { id, slot, fileName: chosen.name, percent: 0 }]);

    try {
      const file = await fitToLimit(chosen);
      if (!file) {
        return fail(t('errors.FILE_TOO_LARGE', { megabytes: LIMITS.documentBytes / MEGABYTE }));
      }
      const added = await upload(uploadDocument, {
        params: { id: await storeDraft() },
        body: { kind: slot.kind, shareholderKey: slot.shareholderKey ?? undefined, ...details },
        file,
        onProgress: (percent) => update({ percent }),
      });
      setDocuments((all) => [...all.filter((each) => each.id !== details.replaces), added]);
      dismiss(id);
    } catch (error) {
      if (error instanceof ApiError) fail(Object.values(error.fields)[0] ?? error.message);
      else fail(t('common.unexpectedError'));
    }
  }

  async function remove(documentId: string) {
    await call(removeDocument, { params: { id: await storeDraft(), documentId } });
    setDocuments((all) => all.filter(({ id }) => id !== documentId));
  }

  async function read(documentId: string, signal: AbortSignal) {
    const params = { id: await storeDraft(), documentId };
    return download(downloadDocument, { params }, { signal });
  }

  const isSending = transfers.some(({ failure }) => !failure);
  return { documents, transfers, isSending, add, remove, read, dismiss };
}

export type DocumentFiles = ReturnType<typeof useDocumentFiles>;
