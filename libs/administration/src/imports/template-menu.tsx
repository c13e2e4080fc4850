import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { FEED_KINDS, importEndpoints, type FeedKind } from '@tajir/contracts';
import { saveFile } from '@tajir/data-kit';
import { useLanguage } from '@tajir/i18n';
import { showErrorToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function TemplateMenu() {
  const { t } = useTranslation();
  const { language } = useLanguage();

  function save(kind: FeedKind) {
    download(importEndpoints.downloadFeedTemplate, { params: { kind }, query: { language } })
      .then(saveFile)
      .catch(showErrorToast);
  }

  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
        >
          {t('imports.templates.action')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t('imports.templates.hint')}</Menu.Label>
        {FEED_KINDS.map((kind) => (
          <Menu.Item key={kind} onClick={() => save(kind)}>
            {t(`imports.kinds.${kind}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
