import { Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { saveFile } from '@tajir/data-kit';
import { QrCode, qrCodeImage } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useAction } from '../payments/use-action';

export function LinkQrCode({ url }: { url: string }) {
  const { t } = useTranslation();
  const saving = useAction(async () => {
    saveFile({ blob: await qrCodeImage(url), fileName: 'payment-link.png' });
  });

  return (
    <Group wrap="nowrap">
      <QrCode text={url} label={t('links.share.qrLabel')} />
      <Stack gap="xs" align="flex-start" flex={1}>
        <Text size="sm" c="dimmed">
          {t('links.share.qrHint')}
        </Text>
        <Button
          {...saving}
          variant="default"
          size="xs"
          leftSection={<IconDownload size={14} aria-hidden />}
        >
          {t('links.share.qrDownload')}
        </Button>
      </Stack>
    </Group>
  );
}
