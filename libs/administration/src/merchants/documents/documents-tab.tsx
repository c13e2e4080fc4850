import { Button, Grid, NavLink, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFiles, IconFileTypePdf, IconPhoto, IconPlus } from '@tabler/icons-react';
import { useAddress } from '@tajir/data-kit';
import { documentKindsOf } from '@tajir/domain';
import { EmptyState, FormDialog } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMayManage, type MerchantProps } from '../merchant-props';
import { DocumentCard } from './document-card';
import { DocumentForm } from './document-form';

export function DocumentsTab(props: MerchantProps) {
  const { t } = useTranslation();
  const { params, change, linkWith } = useAddress();
  const [isAdding, dialog] = useDisclosure();
  const { filesInfo: documents, businessType } = props.merchant;
  const open = documents.find(({ id }) => id === params.get('document')) ?? documents[0];
  const missing = documentKindsOf(businessType).filter((kind) =>
    documents.every((document) => document.kind !== kind),
  );

  function showAdded(id: string) {
    dialog.close();
    change({ document: id }, { replace: true });
    props.onChanged();
  }

  const addButton = useMayManage() && (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      onClick={dialog.open}
    >
      {t('merchants.documents.add')}
    </Button>
  );

  return (
    <>
      {open ? (
        <Grid>
          <Grid.Col span={4}>
            <Stack gap="sm">
              <div>
                {documents.map(({ id, kind, fileName, mediaType }) => {
                  const Icon = mediaType === 'application/pdf' ? IconFileTypePdf : IconPhoto;
                  return (
                    <NavLink
                      key={id}
                      component={Link}
                      to={linkWith({ document: id })}
                      replace
                      bdrs="md"
                      aria-current={id === open.id ? 'page' : undefined}
                      leftSection={<Icon size={20} stroke={1.5} aria-hidden />}
                      label={t(`applicationWords.documentKinds.${kind}`)}
                      description={<bdi>{fileName}</bdi>}
                    />
                  );
                })}
              </div>
              {addButton}
              {missing.length > 0 && (
                <div>
                  <Text size="sm" fw={500}>
                    {t('merchants.documents.missing')}
                  </Text>
                  {missing.map((kind) => (
                    <Text key={kind} size="sm" c="dimmed" mt={4}>
                      {t(`applicationWords.documentKinds.${kind}`)}
                    </Text>
                  ))}
                </div>
              )}
            </Stack>
          </Grid.Col>
          <Grid.Col span={8}>
            <DocumentCard {...props} document={open} />
          </Grid.Col>
        </Grid>
      ) : (
        <EmptyState
          icon={IconFiles}
          title={t('merchants.documents.none')}
          description={t('merchants.documents.noneHint')}
          action={addButton}
        />
      )}
      <FormDialog opened={isAdding} title={t('merchants.documents.add')} onClose={dialog.close}>
        <DocumentForm
          merchantId={props.merchant.merchantId}
          likeliest={missing}
          onAdded={showAdded}
          onCancel={dialog.close}
        />
      </FormDialog>
    </>
  );
}
