import { Text } from '@mantine/core';
import { circularIssueDate } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { DayField, DialogForm, FormDialog, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

interface IssueDateDialogProps {
  today: Day;
  onDated: (issuedOn: Day) => void;
  onClose: () => void;
}

export function IssueDateDialog({ today, onDated, onClose }: IssueDateDialogProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: v.object({ issuedOn: circularIssueDate(today) }),
    initialValues: { issuedOn: '' },
  });
  const submit = form.submit(({ issuedOn }) => {
    onDated(issuedOn);
    onClose();
  });

  return (
    <FormDialog opened title={t('application.documents.issueDateTitle')} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={t('application.documents.upload')}
        onCancel={onClose}
        onSubmit={(event) => {
          // React would carry the event out of the dialog, to the step's own form.
          event.stopPropagation();
          submit(event);
        }}
      >
        <Text c="dimmed">{t('application.documents.hints.commercialCircular')}</Text>
        <DayField
          label={t('applicationWords.fields.issuedOn')}
          {...form.getInputProps('issuedOn')}
        />
      </DialogForm>
    </FormDialog>
  );
}
