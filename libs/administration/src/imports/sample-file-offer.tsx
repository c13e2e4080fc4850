import { Button, Group, Text } from '@mantine/core';
import { download, type DownloadedFile } from '@tajir/api-client';
import { demoEndpoints } from '@tajir/contracts';
import { saveFile } from '@tajir/data-kit';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface SampleFileOfferProps {
  isDisabled: boolean;
  onChoose: (file: File) => Promise<void>;
}

export function SampleFileOffer({ isDisabled, onChoose }: SampleFileOfferProps) {
  const { t } = useTranslation();
  const [isFetching, setIsFetching] = useState(false);

  const choose = ({ blob, fileName }: DownloadedFile) => onChoose(new File([blob], fileName));

  function withSample(handle: (sample: DownloadedFile) => unknown, layout?: 'unmapped') {
    setIsFetching(true);
    download(demoEndpoints.getSampleFeed, { query: { layout } })
      .then(handle)
      .catch(showErrorToast)
      .finally(() => setIsFetching(false));
  }

  const look = { variant: 'subtle', size: 'compact-sm', disabled: isDisabled || isFetching };
  return (
    <Group gap={4}>
      <Text size="sm" c="dimmed">
        {t('imports.sample.offer')}
      </Text>
      <Button {...look} onClick={() => withSample(choose)}>
        {t('imports.sample.use')}
      </Button>
      <Button {...look} onClick={() => withSample(choose, 'unmapped')}>
        {t('imports.sample.unmapped')}
      </Button>
      <Button {...look} onClick={() => withSample(saveFile)}>
        {t('imports.sample.download')}
      </Button>
    </Group>
  );
}
