import { Group } from '@mantine/core';
import { RowMenu, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface RowActions<Row> {
  nameOf: (row: Row) => string;
  onEdit: (row: Row) => void;
  onDelete: (row: Row) => void;
}

/** The column that lets each row of a list be edited or deleted. */
export function useMenuColumn<Row>({ nameOf, onEdit, onDelete }: RowActions<Row>): DataColumn<Row> {
  const { t } = useTranslation();

  return {
    key: 'actions',
    header: t('invoicing.actions'),
    width: 60,
    cell: (row) => (
      <Group justify="center">
        <RowMenu
          label={t('invoicing.actionsFor', { name: nameOf(row) })}
          actions={[
            { label: t('invoicing.edit'), onClick: () => onEdit(row) },
            { label: t('invoicing.delete'), onClick: () => onDelete(row), isDestructive: true },
          ]}
        />
      </Group>
    ),
  };
}
