import { Button, Group, Stack, Table, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ImportProblem } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './import.module.css';

interface ProblemsTableProps {
  problems: readonly ImportProblem[];
  /** Of all that were found, which may be more than those shown. */
  problemCount: number;
  /** Fetches and saves the whole list. Without it there is no button. */
  onDownload?: () => Promise<unknown>;
}

export function ProblemsTable({ problems, problemCount, onDownload }: ProblemsTableProps) {
  const { t } = useTranslation();
  const [isDownloading, setIsDownloading] = useState(false);
  const isCut = problemCount > problems.length;

  async function save() {
    setIsDownloading(true);
    await onDownload?.().catch(showErrorToast);
    setIsDownloading(false);
  }

  return (
    <Stack gap="xs">
      <Table.ScrollContainer minWidth={0} maxHeight="26rem" type="native" tabIndex={0}>
        <Table
          stickyHeader
          className={classes.problems}
          aria-label={t('fileImport.problems.title')}
        >
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t('fileImport.problems.row')}</Table.Th>
              <Table.Th>{t('fileImport.problems.column')}</Table.Th>
              <Table.Th>{t('fileImport.problems.cause')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {problems.map(({ row, column, cause }, index) => (
              <Table.Tr key={index}>
                <Table.Td>{row ?? '—'}</Table.Td>
                <Table.Td>
                  <bdi>{column ?? '—'}</bdi>
                </Table.Td>
                <Table.Td>{cause}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {isCut && t('fileImport.problems.shown', { shown: problems.length, total: problemCount })}
        </Text>
        {onDownload && (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconDownload size={14} aria-hidden />}
            loading={isDownloading}
            onClick={() => void save()}
          >
            {t('fileImport.problems.download')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
