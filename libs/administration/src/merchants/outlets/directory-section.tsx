import { ActionIcon, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconPencil, IconPlus, IconSearch, type Icon } from '@tabler/icons-react';
import type { PageRequest } from '@tajir/auth-session';
import { Search, type Page } from '@tajir/contracts';
import { useAddress, usePagedList } from '@tajir/data-kit';
import { formatCount } from '@tajir/i18n';
import {
  DataTable,
  EmptyState,
  FormDialog,
  SearchField,
  showToast,
  useEditor,
  type DataColumn,
} from '@tajir/ui-kit';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { useMayManage, type MerchantProps } from '../merchant-props';

export interface DirectoryFormProps<Row> {
  merchantId: string;
  /** Absent while one is being added. */
  record?: Row;
  onSaved: () => void;
  onCancel: () => void;
}

interface DirectorySectionProps<Row> extends MerchantProps {
  /** Also the address's parameter for its search. */
  subject: 'outlets' | 'terminals';
  icon: Icon;
  count: number;
  columns: DataColumn<Row>[];
  nameOf: (row: Row) => string;
  load: (request: PageRequest & { search: string }, signal: AbortSignal) => Promise<Page<Row>>;
  Form: ComponentType<DirectoryFormProps<Row>>;
}

/** A merchant's outlets, or its terminals: searched, and by an admin added and edited. */
export function DirectorySection<Row extends { id: string }>(props: DirectorySectionProps<Row>) {
  const { merchant, subject, columns, Form } = props;
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const mayManage = useMayManage();
  const editor = useEditor<Row>();
  const title = t(`reports.${subject}.title`);

  const search = v.parse(v.fallback(Search, ''), params.get(subject)) ?? '';
  const list = usePagedList([merchant.id, subject, search], (page, signal) =>
    props.load({ ...page, search }, signal),
  );

  // A change to either section shows in both: an outlet's name, or its count of terminals.
  const { reload } = list;
  useDidUpdate(reload, [merchant, reload]);

  function finish() {
    showToast(t('merchants.saved'));
    editor.close();
    props.onChanged();
  }

  const editColumn: DataColumn<Row> = {
    key: 'actions',
    header: t('merchants.actions'),
    align: 'end',
    width: 60,
    cell: (row) => (
      <Group justify="center">
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t('merchants.editOne', { name: props.nameOf(row) })}
          onClick={() => editor.edit(row)}
        >
          <IconPencil size={16} aria-hidden />
        </ActionIcon>
      </Group>
    ),
  };

  return (
    <Stack component="section" aria-label={title} gap="sm">
      <Group gap="xs" wrap="nowrap">
        <Group gap="xs" me="auto" wrap="nowrap">
          <Title order={2} size="h3">
            {title}
          </Title>
          <Text c="dimmed">{formatCount(props.count)}</Text>
        </Group>
        <SearchField
          label={t(`merchants.${subject}.search`)}
          value={search}
          onChange={(typed) => change({ [subject]: typed }, { replace: search !== '' })}
        />
        {mayManage && (
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={editor.add}
          >
            {t(`merchants.${subject}.add`)}
          </Button>
        )}
      </Group>
      <DataTable
        label={title}
        columns={mayManage ? [...columns, editColumn] : columns}
        list={list}
        isUsuallyShort
        empty={
          <EmptyState
            icon={search ? IconSearch : props.icon}
            title={t(search ? 'ui.noMatches' : `merchants.${subject}.none`)}
          />
        }
      />
      <FormDialog
        opened={editor.isOpen}
        title={t(`merchants.${subject}.${editor.record ? 'edit' : 'add'}`)}
        onClose={editor.close}
      >
        <Form
          merchantId={merchant.merchantId}
          record={editor.record}
          onSaved={finish}
          onCancel={editor.close}
        />
      </FormDialog>
    </Stack>
  );
}
