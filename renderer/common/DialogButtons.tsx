import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyButton } from './Keys.tsx';

interface DialogButtonsProps {
  onCancel: () => void;
  /** The words on the button that submits the form. */
  submit: string;
  busy?: boolean;
}

export function DialogButtons({ onCancel, submit, busy }: DialogButtonsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Group justify="flex-end" mt="xs">
      <Button variant="default" onClick={onCancel}>
        {t('common.cancel')}
      </Button>
      <Button type="submit" loading={busy}>
        {submit}
      </Button>
    </Group>
  );
}

export function CancelButton({ onClick }: { onClick: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <KeyButton variant="default" shortcut={t('common.keys.escape')} onClick={onClick}>
      {t('common.cancel')}
    </KeyButton>
  );
}
