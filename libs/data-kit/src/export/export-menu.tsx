import { Button, Checkbox, Loader, Menu, Text } from '@mantine/core';
import {
  IconDownload,
  IconFileSpreadsheet,
  IconFileText,
  IconFileTypePdf,
} from '@tabler/icons-react';
import { saveFile, type DownloadedFile } from '@tajir/api-client';
import { EXPORT_FORMATS, type ExportFormat } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { useLanguage } from '@tajir/i18n';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const ICONS = { csv: IconFileText, xlsx: IconFileSpreadsheet, pdf: IconFileTypePdf };

export interface ExportRequest<Key extends string> {
  format: ExportFormat;
  language: Language;
  /** Absent for all of them: the layout that imports again. */
  columns?: Key[];
}

interface ExportMenuProps<Key extends string> {
  /** Without them, the file has one layout, and the menu offers no choice of columns. */
  visibleColumns?: Key[];
  /** Fetches the whole filter, whichever page is on screen. */
  download: (request: ExportRequest<Key>) => Promise<DownloadedFile>;
}

export function ExportMenu<Key extends string>({ visibleColumns, download }: ExportMenuProps<Key>) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const [wantsOnlyVisible, setWantsOnlyVisible] = useState(false);
  const [isExporting, setExporting] = useState(false);

  // A page is too narrow for every column.
  const takesOnlyVisible = (format: ExportFormat) => wantsOnlyVisible || format === 'pdf';

  async function exportAs(format: ExportFormat) {
    const columns = takesOnlyVisible(format) ? visibleColumns : undefined;
    setExporting(true);
    try {
      saveFile(await download({ format, language, columns }));
    } catch (error) {
      showErrorToast(error);
    } finally {
      setExporting(false);
    }
  }

  return (
    <Menu position="bottom-end" width={290} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          aria-busy={isExporting}
          leftSection={
            isExporting ? (
              <Loader size={16} color="currentColor" />
            ) : (
              <IconDownload size={16} aria-hidden />
            )
          }
        >
          {t('dataKit.export.button')}
        </Button>
      </Menu.Target>

      <Menu.Dropdown>
        {(isExporting || visibleColumns) && (
          <Menu.Label>{t(`dataKit.export.${isExporting ? 'preparing' : 'scope'}`)}</Menu.Label>
        )}
        {EXPORT_FORMATS.map((format) => {
          const Icon = ICONS[format];
          return (
            <Menu.Item
              key={format}
              disabled={isExporting}
              leftSection={<Icon size={18} stroke={1.6} aria-hidden />}
              rightSection={
                visibleColumns && (
                  <Text span size="xs" c="dimmed">
                    {t(`dataKit.export.${takesOnlyVisible(format) ? 'visible' : 'all'}Columns`)}
                  </Text>
                )
              }
              onClick={() => void exportAs(format)}
            >
              {t(`dataKit.export.formats.${format}`)}
            </Menu.Item>
          );
        })}
        {visibleColumns && (
          <>
            <Menu.Divider />
            <Menu.Item
              closeMenuOnClick={false}
              renderRoot={(props) => (
                <button {...props} role="menuitemcheckbox" aria-checked={wantsOnlyVisible} />
              )}
              leftSection={
                <Checkbox.Indicator size="xs" radius="xs" mx={1} checked={wantsOnlyVisible} />
              }
              onClick={() => setWantsOnlyVisible(!wantsOnlyVisible)}
            >
              {t('dataKit.export.onlyVisible')}
            </Menu.Item>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
