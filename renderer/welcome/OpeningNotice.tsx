import { Group, Loader, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../common/session.ts';

/** The database is checked in one step, so there is no progress to show and nothing to cancel. */
export function OpeningNotice(): ReactNode {
  const { t } = useTranslation();
  const folder = useSession((state) => state.opening);
  if (folder === null) return null;
  return (
    <Modal
      opened
      centered
      className="shown-if-slow"
      title={t('welcome.opening')}
      onClose={() => {}}
      withCloseButton={false}
      returnFocus={false}
      overlayProps={{ backgroundOpacity: 0.15 }}
      styles={{ content: { outline: 0 } }}
    >
      <Group wrap="nowrap" align="start" role="status">
        <Loader size="sm" style={{ flexShrink: 0 }} />
        <Stack gap={4}>
          <Text size="sm" className="user-text">
            {folder}
          </Text>
          <Text size="sm" c="dimmed">
            {t('welcome.openingHint')}
          </Text>
        </Stack>
      </Group>
    </Modal>
  );
}
