import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { laterPeopleIn } from '../../shared/authoring/named-people.ts';
import type { ListedMember } from '../../shared/items.ts';
import { Warning } from '../common/Warning.tsx';

interface LaterPeopleProps {
  /** A who item's question and options. */
  texts: string[];
  cast: ListedMember[];
  pauseMs: number;
}

/** Warns of people named before they join the cast. It only warns, since someone may be in view long before they speak. */
export function LaterPeople({ texts, cast, pauseMs }: LaterPeopleProps): ReactNode {
  const { t } = useTranslation();
  return laterPeopleIn(texts, cast, pauseMs).map((description) => (
    <Warning key={description}>{t('author.who.laterPerson', { description })}</Warning>
  ));
}
