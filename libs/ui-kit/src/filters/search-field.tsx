import { CloseButton, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { cutTypedCardNumbers, withoutUnfinishedCard } from '@tajir/domain';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const TYPING_PAUSE_MS = 300;
const MAX_SEARCH_LENGTH = 100;

interface SearchFieldProps {
  /** Says what can be searched for. */
  label: string;
  value: string;
  /** Called when the typing pauses, or at once on Enter. A card number comes already cut. */
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(value);
  const [lastSent, setLastSent] = useState(value);
  const [lastValue, setLastValue] = useState(value);

  // A value from elsewhere (Back, or a clear-all) replaces the text. The echo of our own must not,
  // since more may have been typed meanwhile.
  if (value !== lastValue) {
    setLastValue(value);
    setLastSent(value);
    if (value !== lastSent) setTyped(value);
  }

  const send = useDebouncedCallback((text: string) => {
    const search = cutTypedCardNumbers(text.trim());
    setLastSent(search);
    onChange(search);
  }, TYPING_PAUSE_MS);

  function type(text: string) {
    const isOneKey = Math.abs(text.length - typed.length) === 1;
    setTyped(text);
    // A pause near the end of a card number must not send the most of it.
    send(isOneKey ? withoutUnfinishedCard(cutTypedCardNumbers(text)) : text);
  }

  function submit(text: string) {
    setTyped(text);
    send(text);
    send.flush();
  }

  return (
    <TextInput
      role="searchbox"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      maxLength={MAX_SEARCH_LENGTH}
      flex="0 1 26rem"
      leftSection={<IconSearch size={16} aria-hidden />}
      rightSection={
        typed && (
          <CloseButton size="sm" aria-label={t('table.search.clear')} onClick={() => submit('')} />
        )
      }
      value={typed}
      onChange={(event) => type(event.target.value)}
      onKeyDown={(event) => event.key === 'Enter' && submit(typed)}
    />
  );
}
