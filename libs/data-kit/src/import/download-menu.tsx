import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { saveFile, type DownloadedFile } from '@tajir/api-client';
import { showErrorToast } from '@tajir/ui-kit';

interface DownloadMenuProps {
  label: string;
  hint?: string;
  files: { label: string; download: () => Promise<DownloadedFile> }[];
}

/** A button that offers a few files, such as an import's templates. */
export function DownloadMenu({ label, hint, files }: DownloadMenuProps) {
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
        >
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {hint && <Menu.Label>{hint}</Menu.Label>}
        {files.map((file) => (
          <Menu.Item
            key={file.label}
            onClick={() => void file.download().then(saveFile, showErrorToast)}
          >
            {file.label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
