import { Group, Text } from '@mantine/core';
import { BellOff, Check, CircleDashed, OctagonX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  errors: OctagonX,
  warnings: TriangleAlert,
  waived: BellOff,
  passed: Check,
  incomplete: CircleDashed,
};

interface AuditStatusProps {
  kind: keyof typeof ICONS;
  size?: 'xs' | 'sm';
  children: ReactNode;
}

/** Each kind has a shape and words of its own, so that colour is never the only sign. */
export function AuditStatus({ kind, size = 'xs', children }: AuditStatusProps): ReactNode {
  const Icon = ICONS[kind];
  return (
    <Group gap={4} wrap="nowrap" flex="none">
      <Icon size={size === 'xs' ? 14 : 16} className={`standing-${kind}`} aria-hidden />
      <Text size={size} className="numeric">
        {children}
      </Text>
    </Group>
  );
}
