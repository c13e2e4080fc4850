import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconCopy, IconDownload } from '@tabler/icons-react';
import { saveFile } from '@tajir/api-client';
import { copyText } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../session/use-session';
import classes from './two-step.module.css';

interface RecoveryCodesStepProps {
  codes: string[];
  onDone: () => void;
}

/** The only time that the codes can be seen, so the user must say that they have kept them. */
export function RecoveryCodesStep({ codes, onDone }: RecoveryCodesStepProps) {
  const { t } = useTranslation();
  const { email, institution } = useSession();
  const [isSaved, setIsSaved] = useState(false);

  function download() {
    const heading = t('profile.recovery.fileHeading', { email, institution: institution.name });
    const text = [heading, '', ...codes, ''].join('\r\n');
    saveFile({ blob: new Blob([text], { type: 'text/plain' }), fileName: 'recovery-codes.txt' });
  }

  return (
    <Stack>
      <Text>{t('profile.recovery.keep')}</Text>
      <ul dir="ltr" className={classes.codes} aria-label={t('profile.recovery.title')}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Group gap="xs" grow>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          onClick={download}
          autoFocus
        >
          {t('common.download')}
        </Button>
        <Button
          variant="default"
          leftSection={<IconCopy size={16} aria-hidden />}
          onClick={() => void copyText(codes.join('\n'))}
        >
          {t('profile.recovery.copy')}
        </Button>
      </Group>
      <Group justify="space-between" mt="md">
        <Checkbox
          radius="xs"
          label={t('profile.recovery.saved')}
          checked={isSaved}
          onChange={({ target }) => setIsSaved(target.checked)}
        />
        <Button disabled={!isSaved} onClick={onDone}>
          {t('profile.recovery.done')}
        </Button>
      </Group>
    </Stack>
  );
}
