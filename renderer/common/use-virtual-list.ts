import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { LIST_PAGE } from '../../shared/commands/lists.ts';
import { useShortcuts } from './shortcuts.ts';
import type { Paging } from './queries.ts';

const OVERSCAN = 12;
/** Pages start at multiples of this, so that the next is asked for well before the loaded rows run out. */
const STRIDE = LIST_PAGE / 4;

export interface ListProps<Row> {
  paging: Paging;
  /** The loaded page. */
  rows: Row[];
  total: number;
  /** Where the current row is in `rows`, or -1. */
  position: number;
  onMove: (row: Row) => void;
}

export interface VirtualList<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  /** A row is undefined until its page has loaded. */
  shown: { index: number; row: Row | undefined }[];
  /** The heights that stand in for the rows above and below. */
  above: number;
  below: number;
}

/** Scrolls through a list of any length with only the rows in view on the page. It takes ↑, ↓, Page Up and Page Down. */
export function useVirtualList<Row>(
  { paging: { filterKey, offset, seek }, rows, total, position, onMove }: ListProps<Row>,
  rowHeight: number,
  headerHeight = 0,
): VirtualList<Row> {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The React Compiler is not used here.
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: OVERSCAN,
    paddingStart: headerHeight,
    scrollPaddingStart: headerHeight,
    useFlushSync: false,
  });
  /** The current row's place in the whole list, which is remembered while it is scrolled out of the loaded page. */
  const cursor = useRef<number | null>(null);
  const awaited = useRef<number | null>(null);
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  const items = virtualizer.getVirtualItems();

  useEffect(() => {
    cursor.current = awaited.current = null;
    scroller.current?.scrollTo(0, 0);
  }, [filterKey]);

  const centred = Math.round((startIndex + endIndex - LIST_PAGE) / 2 / STRIDE) * STRIDE;
  const wanted = Math.max(0, Math.min(centred, Math.ceil((total - LIST_PAGE) / STRIDE) * STRIDE));
  const load = useEffectEvent((to: number) => {
    // A row that is current only for being the first must stay so when another page comes.
    const current = rows[position];
    if (current && to !== offset) onMove(current);
    seek(to);
  });
  useEffect(() => load(wanted), [wanted]);

  const place = position < 0 ? null : offset + position;
  useEffect(() => {
    if (place === null || place === cursor.current) return;
    cursor.current = place;
    virtualizer.scrollToIndex(place);
  }, [place, virtualizer]);

  function moveTo(index: number | null): void {
    const row = index === null ? undefined : rows[index - offset];
    awaited.current = row ? null : index;
    if (row) onMove(row);
  }
  const arrive = useEffectEvent(() => moveTo(awaited.current));
  useEffect(() => arrive(), [offset]);

  function step(by: number): void {
    const remembered = cursor.current !== null && !rows[cursor.current - offset] ? cursor.current : null;
    const from = place ?? remembered;
    const index = from === null ? startIndex : from + by;
    if (index < 0 || index >= total) return;
    virtualizer.scrollToIndex(index);
    moveTo(index);
  }
  const turn = (by: number): void =>
    scroller.current?.scrollBy(0, by * (scroller.current.clientHeight - headerHeight - rowHeight));
  useShortcuts(
    {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageUp: () => turn(-1),
      PageDown: () => turn(1),
    },
    { PageUp: t('common.turnPage'), PageDown: t('common.turnPage') },
  );

  const first = items[0]?.index ?? 0;
  return {
    scroller,
    shown: items.map(({ index }) => ({ index, row: rows[index - offset] })),
    above: first * rowHeight,
    below: (total - first - items.length) * rowHeight,
  };
}
