import { IconDownload } from '@tabler/icons-react';
import { saveFile, type DownloadedFile } from '@tajir/api-client';
import { Button } from './button';
import { Notice } from './notice';
import { useAction } from './use-action';

interface DownloadButtonProps {
  label: string;
  variant: 'filled' | 'outlined';
  fetchFile: () => Promise<DownloadedFile>;
}

export function DownloadButton({ label, variant, fetchFile }: DownloadButtonProps) {
  const { isBusy, failure, run } = useAction();
  const save = () => run(async () => saveFile(await fetchFile()));
  return (
    <>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <Button variant={variant} icon={IconDownload} isBusy={isBusy} onClick={save}>
        {label}
      </Button>
    </>
  );
}
