import { useWindowEvent } from '@mantine/hooks';
import { useSession } from '@tajir/auth-session';
import { BLANK_PROFILE, DraftProfile, type MerchantApplication } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useBlocker } from 'react-router';
import * as v from 'valibot';
import { useDocumentFiles } from '../documents/use-document-files';
import { askedDocuments, profileSchema, stepsOf, unfinishedSteps } from './profile-steps';
import { useStoredDraft } from './use-stored-draft';

interface DraftOptions {
  /** Absent for one that staff have only just opened. */
  application?: MerchantApplication;
  isStaff: boolean;
  /** Told the ID of a new draft, unless the user is already on their way out. */
  onStarted?: (id: string) => void;
}

/** An application as it is being edited: its fields, its files, and how far it has come. */
export function useDraft({ application, isStaff, onStarted }: DraftOptions) {
  const { institution } = useSession();
  const rules = { isStaff, today: dayInZone(new Date(), institution.timeZone) };
  const [initialValues] = useState(() => v.parse(DraftProfile, application ?? BLANK_PROFILE));
  const form = useSchemaForm({ schema: profileSchema(rules), initialValues });

  const stored = useStoredDraft(application?.id, form.values, (id) => {
    if (blocker.state === 'unblocked') onStarted?.(id);
  });
  const files = useDocumentFiles(application?.documents ?? [], stored.store);
  const documents = askedDocuments(form.values, files.documents);

  const hasUnsavedWork = () => stored.hasUnsaved() || files.isSending;
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasUnsavedWork(),
  );
  useWindowEvent('beforeunload', (event) => {
    if (!hasUnsavedWork()) return;
    stored.saveNow();
    event.preventDefault();
  });

  return {
    ...rules,
    form,
    stored,
    files,
    blocker,
    documents,
    steps: stepsOf(form.values, application?.isWithoutDocuments ?? false),
    unfinished: unfinishedSteps(form.values, documents, rules),
    reasonOfRejection: application?.reasonOfRejection,
    isEmpty: !application && stored.status === 'untouched' && files.documents.length === 0,
  };
}

export type Draft = ReturnType<typeof useDraft>;
