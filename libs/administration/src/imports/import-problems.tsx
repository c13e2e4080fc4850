import { Table, Text } from '@mantine/core';
import type { FeedImport } from '@tajir/contracts';
import { DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';

export function ImportProblems({ problems, problemCount }: FeedImport) {
  const { t } = useTranslation();

  return (
    <DetailSection title={t('imports.problems.title')}>
      <Table className={classes.problems} aria-label={t('imports.problems.title')}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t('imports.problems.row')}</Table.Th>
            <Table.Th>{t('imports.problems.column')}</Table.Th>
            <Table.Th>{t('imports.problems.cause')}</Table.Th>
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
      {problemCount > problems.length && (
        <Text size="sm" c="dimmed" mt="xs">
          {t('imports.problems.shown', { shown: problems.length, total: problemCount })}
        </Text>
      )}
    </DetailSection>
  );
}
