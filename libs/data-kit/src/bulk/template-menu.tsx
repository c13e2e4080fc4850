import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { download, saveFile } from '@tajir/api-client';
import {
  bulkEndpoints,
  TEMPLATE_FORMATS,
  type BulkKindName,
  type TemplateFormat,
} from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** The template comes in the language of the screen. */
export function TemplateMenu({ kind }: { kind: BulkKindName }) {
  const { t } = useTranslation();

  function save(type: TemplateFormat) {
    download(bulkEndpoints.downloadBulkTemplate, { params: { kind }, query: { type } })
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
          {t('bulk.template.action')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {TEMPLATE_FORMATS.map((type) => (
          <Menu.Item key={type} onClick={() => save(type)}>
            {t(`bulk.template.${type}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
