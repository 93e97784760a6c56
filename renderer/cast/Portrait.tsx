import { Avatar } from '@mantine/core';
import type { ReactNode } from 'react';

/** A portrait is always beside the person's description, so it needs no alt text. */
export function Portrait({ url, size }: { url: string | undefined; size: number }): ReactNode {
  return url && <Avatar src={url} alt="" size={size} radius="sm" />;
}
