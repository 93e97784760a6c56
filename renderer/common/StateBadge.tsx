import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemState } from '../../shared/items.ts';

export const STATE_COLORS: Record<ItemState, string> = {
  labelling: 'gray.6',
  disputed: 'orange',
  flagged: 'red',
  'needs-reference': 'blue',
  stale: 'grape',
  validated: 'teal',
  excluded: 'dark.3',
};

export function StateBadge({ state, stranded }: { state: ItemState; stranded?: boolean }): ReactNode {
  const { t } = useTranslation();
  const name = t(`terms.states.${state}`);
  // "Labelling" would promise labels that cannot come.
  const strandedName = state === 'labelling' ? t('repair.stranded') : `${name} · ${t('repair.stranded')}`;
  return (
    <Badge
      variant="dot"
      color={stranded ? 'yellow' : STATE_COLORS[state]}
      tt="none"
      fw={500}
      fz="xs"
      miw="max-content"
    >
      {stranded ? strandedName : name}
    </Badge>
  );
}
