import { Alert, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { documentSlotsOf, isInSlot, missingDocuments } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { inputPath } from '../draft/input-path';
import { faultOfDocuments } from '../draft/profile-steps';
import type { Draft } from '../draft/use-draft';
import { DocumentSlotRow } from './document-slot-row';
import classes from './documents.module.css';
import { useDocumentName } from './use-document-name';

export function DocumentsStep({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { form, documents, files, today } = draft;
  const nameOf = useDocumentName(form.values);
  const needed = missingDocuments(form.values, []);
  const given = needed.length - missingDocuments(form.values, documents).length;
  // Once the step was found at fault, the alert follows the files until they are in order.
  const fault = form.errors.files && faultOfDocuments(documents, today);

  return (
    <>
      {fault && (
        <Alert
          color="red"
          p="sm"
          tabIndex={-1}
          icon={<IconAlertCircle aria-hidden />}
          {...inputPath(draft, 'files')}
        >
          {t(`validation.${fault}`)}
        </Alert>
      )}
      <div className={classes.tally}>
        <Text size="sm" fw={500}>
          {t('application.documents.tally', { given, needed: needed.length })}
        </Text>
        <Text size="sm" c="dimmed">
          {t('application.documents.formats')}
        </Text>
      </div>
      <div className={classes.slots}>
        {documentSlotsOf(form.values).map((slot) => (
          <DocumentSlotRow
            key={`${slot.kind} ${slot.shareholderKey}`}
            slot={slot}
            name={nameOf(slot)}
            isNeeded={needed.some((each) => isInSlot(each, slot))}
            files={files}
            today={today}
          />
        ))}
      </div>
    </>
  );
}
