import { Alert, Group, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Says how many items are stranded. `children` are the buttons beside the count. */
export function StrandedBanner({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Alert color={count > 0 ? 'yellow' : 'gray'} role="note" px="xs" py={6} style={{ flexShrink: 0 }}>
      <Group gap="xs" wrap="nowrap" mih={30}>
        {count > 0 && <TriangleAlert size={18} color="var(--alert-color)" style={{ flexShrink: 0 }} />}
        <Text size="sm" flex={1}>
          {t('repair.count', { count })}
        </Text>
        {children}
      </Group>
    </Alert>
  );
}
