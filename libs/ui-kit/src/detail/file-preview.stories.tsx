import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../feedback/empty-state';
import { FilePreview } from './file-preview';

export default { title: 'Detail/FilePreview', component: FilePreview } satisfies Meta;

const CARD = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200">
  <rect width="320" height="200" rx="12" fill="#d3dbe8" />
  <circle cx="70" cy="100" r="36" fill="#1f4396" />
</svg>`;

function Preview({ blob }: { blob?: Blob }) {
  const { t } = useTranslation();
  return (
    <div style={{ height: 280 }}>
      <FilePreview
        blob={blob}
        title={t('applicationWords.documentKinds.identity')}
        fallback={<EmptyState title={t('application.documents.noPreview')} />}
      />
    </div>
  );
}

const storyOf = (blob?: Blob): StoryObj => ({ render: () => <Preview blob={blob} /> });

export const Picture = storyOf(new Blob([CARD], { type: 'image/svg+xml' }));
export const Unreadable = storyOf(new Blob(['no picture'], { type: 'image/png' }));
export const Loading = storyOf();
