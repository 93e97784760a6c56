import { Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../shared/commands/sources.ts';
import { KeyButton } from '../../common/Keys.tsx';
import { ExportButtons } from './ExportButtons.tsx';

export function ExportDialog({
  source,
  onClose,
}: {
  source: Pick<SourceRow, 'key' | 'name'>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal opened onClose={onClose} title={t('transcript.export.title')} withCloseButton={false}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          {t('transcript.export.hint')}
        </Text>
        <ExportButtons source={source} />
        <KeyButton ml="auto" mt="xs" shortcut={t('common.keys.escape')} onClick={onClose}>
          {t('common.close')}
        </KeyButton>
      </Stack>
    </Modal>
  );
}
