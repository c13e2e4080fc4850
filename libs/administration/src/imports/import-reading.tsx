import { Alert, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { PROFILE_NAMES, type FeedImport } from '@tajir/contracts';
import { AssumptionsPanel } from '@tajir/data-kit';
import { DetailSection } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { needOf } from './import-status';
import { LayoutSelect, MerchantIdField, useProfileLabel } from './layout-fields';
import { settingsOf } from './upload-settings';
import type { Rereading } from './use-reread';

const NO_ANSWERS = {
  dateOrder: undefined,
  decimalMark: undefined,
  sheet: undefined,
  headerRow: undefined,
};

/** What was decided for the user, said before the totals that depend on it. */
export function ReadingNotices({ canReread, isRecognised, profile, reading }: FeedImport) {
  const { t } = useTranslation();
  const labelOf = useProfileLabel();
  if (!canReread) return null;

  return (
    <>
      {isRecognised && profile !== 'native' && (
        <Text>{t('imports.reading.recognised', { layout: labelOf(profile) })}</Text>
      )}
      {[reading?.dateOrder.basis, reading?.decimalMark.basis].includes('assumed') && (
        <Alert role="note" color="yellow" icon={<IconAlertTriangle aria-hidden />}>
          {t('imports.reading.assumed')}
        </Alert>
      )}
    </>
  );
}

type ImportReadingProps = Rereading & { feedImport: FeedImport };

function SettingsFields({ feedImport, reread, isBusy }: ImportReadingProps) {
  const { profile, merchantId } = settingsOf(feedImport);
  const [typed, setTyped] = useState<string>();

  function applyMerchant() {
    if (typed !== undefined && typed.trim() !== merchantId) reread({ merchantId: typed });
    setTyped(undefined);
  }

  return (
    <>
      <LayoutSelect
        value={profile}
        disabled={isBusy}
        onChange={(name) => reread({ profile: name })}
      />
      <MerchantIdField
        value={typed ?? merchantId}
        disabled={isBusy}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={applyMerchant}
        onKeyDown={({ key }) => key === 'Enter' && applyMerchant()}
      />
    </>
  );
}

/** How the file was read. For as long as it is kept, each change has it read again. */
export function ImportReading(props: ImportReadingProps) {
  const { t } = useTranslation();
  const { feedImport, reread, isBusy } = props;
  const { id, reading, canReread, answers, profile, questions } = feedImport;
  if (!canReread && (!reading || questions.length > 0)) return null;

  const settings = canReread && <SettingsFields {...props} />;
  const isBuiltIn = PROFILE_NAMES.some((name) => name === profile);

  return (
    <DetailSection title={t('fileImport.assumptions')}>
      <Stack gap="sm">
        {reading && questions.length === 0 ? (
          <AssumptionsPanel
            report={reading}
            onChange={canReread ? reread : undefined}
            isBusy={isBusy}
          >
            {settings}
          </AssumptionsPanel>
        ) : (
          <SimpleGrid cols={2}>{settings}</SimpleGrid>
        )}
        {canReread && (
          <Group gap="xs">
            {needOf(feedImport) !== 'mapping' && (
              <Button component={Link} to={`/imports/${id}/mapping`} variant="default" size="xs">
                {t(isBuiltIn ? 'importMapping.title' : 'imports.reading.adjust')}
              </Button>
            )}
            {Object.keys(answers).length > 0 && (
              <Button
                variant="default"
                size="xs"
                disabled={isBusy}
                onClick={() => reread(NO_ANSWERS)}
              >
                {t('imports.reading.reset')}
              </Button>
            )}
          </Group>
        )}
      </Stack>
    </DetailSection>
  );
}
