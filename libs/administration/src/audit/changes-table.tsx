import { Table } from '@mantine/core';
import type { AuditEntry } from '@tajir/contracts';
import { FreeText } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './audit.module.css';

const SIDES = ['before', 'after'] as const;

export function ChangesTable({ changes }: Pick<AuditEntry, 'changes'>) {
  const { t } = useTranslation();

  return (
    <Table className={classes.changes} layout="fixed" aria-label={t('audit.entry.changes')}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th scope="col">{t('audit.entry.field')}</Table.Th>
          {SIDES.map((side) => (
            <Table.Th key={side} scope="col">
              {t(`reports.auditLog.columns.${side}`)}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {changes.map((change) => (
          <Table.Tr key={change.label}>
            <Table.Th scope="row">{change.label}</Table.Th>
            {SIDES.map((side) => (
              <Table.Td key={side} data-side={side}>
                <FreeText>{change[side] ?? '—'}</FreeText>
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
