import { Button, FileInput, Text, Textarea } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { call, upload } from '@tajir/api-client';
import { importEndpoints, ReversalReason, type FeedImport } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { DialogForm, FormDialog, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { FileNets } from './file-nets';
import type { ImportDecisionProps } from './import-decision';
import classes from './imports.module.css';
import { LayoutFields } from './layout-fields';
import { fieldsOf, settingsOf } from './upload-settings';

interface UndoFormProps {
  feedImport: FeedImport;
  onClose: () => void;
}

function ReasonField(props: object) {
  const { t } = useTranslation();
  const label = t('imports.undoing.reason');
  return (
    <Textarea label={label} description={t('imports.undoing.reasonHint')} rows={2} {...props} />
  );
}

function ReverseForm({
  feedImport,
  onClose,
  onReversed,
}: UndoFormProps & { onReversed: () => void }) {
  const { t } = useTranslation();
  const { id, fileName, totals } = feedImport;
  const form = useSchemaForm({
    schema: v.object({ reason: ReversalReason }),
    initialValues: { reason: '' },
  });

  const reverse = form.submit(async (body) => {
    await call(importEndpoints.reverseImport, { params: { id }, body });
    onClose();
    onReversed();
  });

  return (
    <DialogForm
      form={form}
      onSubmit={reverse}
      submitLabel={t('imports.reverse.action')}
      onCancel={onClose}
      isDestructive
    >
      <Text className={classes.fullName}>{t('imports.reverse.consequence', { fileName })}</Text>
      <FileNets totals={totals} />
      <ReasonField data-autofocus {...form.getInputProps('reason')} />
    </DialogForm>
  );
}

function ReplaceForm({ feedImport, onClose }: UndoFormProps) {
  const { t } = useTranslation();
  const { change } = useAddress();
  const { id, fileName } = feedImport;
  const [settings, setSettings] = useState(settingsOf(feedImport));
  const form = useSchemaForm({
    schema: v.object({ file: v.file(), reason: ReversalReason }),
    initialValues: { file: undefined as File | undefined, reason: '' },
  });

  const replace = form.submit(async ({ file, reason }) => {
    const body = { ...fieldsOf(settings), reason };
    const replacement = await upload(importEndpoints.replaceImport, { params: { id }, body, file });
    onClose();
    change({ open: replacement.id });
  });

  return (
    <DialogForm
      form={form}
      onSubmit={replace}
      submitLabel={t('imports.replace.preview')}
      onCancel={onClose}
    >
      <Text className={classes.fullName}>{t('imports.replace.consequence', { fileName })}</Text>
      <FileInput
        label={t('imports.replace.file')}
        placeholder={t('imports.replace.choose')}
        leftSection={<IconPaperclip size={16} aria-hidden />}
        data-autofocus
        {...form.getInputProps('file')}
        error={form.errors.file && t('imports.replace.fileMissing')}
      />
      <LayoutFields settings={settings} onChange={setSettings} />
      <ReasonField {...form.getInputProps('reason')} />
    </DialogForm>
  );
}

/** Reverse a committed import, or replace it with a corrected file. Each asks for a reason. */
export function ImportUndoing({ feedImport, asked, setAsked, onDecided }: ImportDecisionProps) {
  const { t } = useTranslation();
  const onClose = () => setAsked(undefined);

  return (
    <div className={classes.decision}>
      <Button variant="default" onClick={() => setAsked('reverse')}>
        {t('imports.reverse.action')}
      </Button>
      <Button variant="default" onClick={() => setAsked('replace')}>
        {t('imports.replace.action')}
      </Button>

      <FormDialog
        opened={asked === 'reverse'}
        title={t('imports.reverse.question')}
        onClose={onClose}
      >
        <ReverseForm feedImport={feedImport} onClose={onClose} onReversed={onDecided} />
      </FormDialog>
      <FormDialog
        opened={asked === 'replace'}
        title={t('imports.replace.action')}
        onClose={onClose}
      >
        <ReplaceForm feedImport={feedImport} onClose={onClose} />
      </FormDialog>
    </div>
  );
}
