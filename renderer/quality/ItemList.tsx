import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runOn } from '../common/format.ts';
import { navigate } from '../common/session.ts';
import type { FigureItems } from './Figures.tsx';

interface ItemListProps {
  figureItems: FigureItems;
  hasItemsScreen: boolean;
  onClose: () => void;
}

/** The items behind a figure. */
export function ItemList({
  figureItems: { title, n, ids, whole },
  hasItemsScreen,
  onClose,
}: ItemListProps): ReactNode {
  const { t } = useTranslation();
  const listed = whole?.total ?? ids.length;
  return (
    <Modal opened onClose={onClose} title={title()} size="lg" withCloseButton={false}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          {runOn([
            t('quality.listed', { count: n }),
            listed < n && t('quality.withheld', { count: n - listed }),
            ids.length > 0 && t('quality.listHint'),
          ])}
        </Text>
        <Group gap={6} p={4} mah={320} style={{ overflowY: 'auto' }}>
          {ids.map((id) => (
            <Button
              key={id}
              size="xs"
              variant="default"
              onClick={() => navigate({ screen: 'adjudicate', id })}
            >
              {id}
            </Button>
          ))}
        </Group>
        {whole && (
          <Text size="sm" c="dimmed">
            {t('quality.firstOnly', { shown: ids.length })}
          </Text>
        )}
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            {t('quality.close')}
          </Button>
          {hasItemsScreen && ids.length > 0 && (
            <Button data-autofocus onClick={() => navigate({ screen: 'items', only: { title, ids, whole } })}>
              {t('quality.showInItems')}
            </Button>
          )}
        </Group>
      </Stack>
    </Modal>
  );
}
