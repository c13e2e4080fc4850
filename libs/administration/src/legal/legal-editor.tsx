import { Button, Group, Input, Text, Textarea } from '@mantine/core';
import { call } from '@tajir/api-client';
import { legalEndpoints, LegalWording, type LegalText, type LegalTextKey } from '@tajir/contracts';
import { directionOf } from '@tajir/domain';
import {
  DateTime,
  FormFailure,
  Prose,
  showToast,
  StatusBadge,
  useSchemaForm,
  DiscardGuard,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './legal-editor.module.css';
import { RestoreDefault } from './restore-default';

function Standing({ updatedAt, institution, isEdited }: LegalText & { isEdited: boolean }) {
  const { t } = useTranslation();
  if (isEdited) return <StatusBadge tone="waiting">{t('legal.editor.isEdited')}</StatusBadge>;
  return (
    <Group gap="xs">
      <StatusBadge tone={updatedAt ? 'done' : 'neutral'}>
        {t(updatedAt ? 'legal.editor.isOwn' : 'legal.editor.isDefault')}
      </StatusBadge>
      <Text size="sm" c="dimmed">
        {updatedAt ? (
          <DateTime value={updatedAt} timeZone={institution.timeZone} />
        ) : (
          t('legal.editor.defaultAdvice')
        )}
      </Text>
    </Group>
  );
}

export function LegalEditor({ params, loaded }: { params: LegalTextKey; loaded: LegalText }) {
  const { t } = useTranslation();
  const [published, setPublished] = useState(loaded);
  const form = useSchemaForm({ schema: LegalWording, initialValues: { text: loaded.text } });
  const isEdited = form.values.text !== published.text;
  const { language } = params;

  function show(legalText: LegalText) {
    setPublished(legalText);
    form.setFieldValue('text', legalText.text);
  }

  const publish = form.submit(async (body) => {
    show(await call(legalEndpoints.replaceLegalText, { params, body }));
    showToast(t('legal.editor.published'));
  });

  return (
    <form noValidate onSubmit={publish}>
      <FormFailure>{form.failure}</FormFailure>
      <div className={classes.panes}>
        <Textarea
          label={t('legal.editor.text')}
          description={t('legal.editor.syntax')}
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          classNames={{ input: classes.source }}
          lang={language}
          dir={directionOf(language)}
          readOnly={form.submitting}
          {...form.getInputProps('text')}
        />
        <div>
          <Input.Label labelElement="div">{t('legal.editor.preview')}</Input.Label>
          <section className={classes.preview} aria-label={t('legal.editor.preview')} tabIndex={0}>
            <Prose text={form.values.text} language={language} />
          </section>
        </div>
      </div>
      <Group justify="space-between" mt="md">
        <Standing {...published} isEdited={isEdited} />
        <Group gap="xs">
          {published.updatedAt && <RestoreDefault params={params} onRestored={show} />}
          <Button type="submit" loading={form.submitting} disabled={!isEdited}>
            {t('legal.editor.publish')}
          </Button>
        </Group>
      </Group>
      <DiscardGuard isEdited={isEdited} consequence={t('legal.editor.discardConsequence')} />
    </form>
  );
}
