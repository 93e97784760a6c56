import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Warning({ size = 'xs', children }: { size?: 'xs' | 'sm'; children: ReactNode }): ReactNode {
  return (
    <Alert
      color="yellow"
      role="note"
      p={6}
      icon={<TriangleAlert size={14} />}
      styles={{ icon: { marginInlineEnd: 4 }, message: { fontSize: `var(--mantine-font-size-${size})` } }}
    >
      <div className="user-text">{children}</div>
    </Alert>
  );
}
