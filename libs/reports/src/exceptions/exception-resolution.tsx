import { Button, Stack, Text, Textarea } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { exceptionEndpoints, Resolution, roleMay, type PaymentException } from '@tajir/contracts';
import {
  ConfirmDialog,
  DateTime,
  DetailSection,
  FormFailure,
  showToast,
  useConfirmation,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface ResolutionProps {
  exception: PaymentException;
  onChange: (exception: PaymentException) => void;
}

const addressOf = ({ id, merchantId }: PaymentException) => ({
  params: { id },
  query: { merchantId },
});

function ResolveForm({ exception, onChange }: ResolutionProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: Resolution, initialValues: { note: '' } });

  const resolve = form.submit(async (body) => {
    onChange(await call(exceptionEndpoints.resolveException, { ...addressOf(exception), body }));
    showToast(t('exceptions.resolution.resolved'));
  });

  return (
    <form noValidate onSubmit={resolve}>
      <Stack gap="sm">
        <FormFailure>{form.failure}</FormFailure>
        <Textarea
          {...form.getInputProps('note')}
          label={t('reports.exceptions.columns.note')}
          description={t('exceptions.resolution.noteHint')}
          dir="auto"
          rows={2}
        />
        <Button type="submit" loading={form.submitting} me="auto">
          {t('exceptions.resolution.resolve')}
        </Button>
      </Stack>
    </form>
  );
}

function ReopenButton({ exception, onChange }: ResolutionProps) {
  const { t } = useTranslation();
  const { ask, dialog } = useConfirmation(async (subject: PaymentException) => {
    onChange(await call(exceptionEndpoints.reopenException, addressOf(subject)));
    showToast(t('exceptions.resolution.reopened'));
  });
  const label = t('exceptions.resolution.reopen');

  return (
    <>
      <Button variant="default" mt="sm" onClick={() => ask(exception)}>
        {label}
      </Button>
      <ConfirmDialog
        {...dialog}
        title={t('exceptions.resolution.reopenTitle')}
        confirmLabel={label}
      >
        {t('exceptions.resolution.reopenWarning')}
      </ConfirmDialog>
    </>
  );
}

export function ExceptionResolution(props: ResolutionProps) {
  const { t } = useTranslation();
  const { userType, institution } = useSession();
  const { resolvedAt, resolvedBy, note } = props.exception;
  const mayResolve = roleMay(userType, 'exceptions:resolve');
  if (!resolvedAt && !mayResolve) return null;

  return (
    <DetailSection title={t('exceptions.resolution.title')}>
      {resolvedAt ? (
        <>
          <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            <bdi>{note}</bdi>
          </Text>
          <Text size="sm" c="dimmed" mt={4}>
            <bdi>{resolvedBy}</bdi> ·{' '}
            <DateTime value={resolvedAt} timeZone={institution.timeZone} />
          </Text>
          {mayResolve && <ReopenButton {...props} />}
        </>
      ) : (
        <ResolveForm {...props} />
      )}
    </DetailSection>
  );
}
