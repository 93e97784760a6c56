import { useMantineColorScheme } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { AppEvent } from '../../shared/bridge.ts';
import type { Session } from '../../shared/commands/project.ts';
import type { MenuAction, MenuState } from '../../shared/desktop.ts';
import { bridge } from '../common/api.ts';
import { isDialogOpen } from '../common/keyboard.ts';
import {
  choosePack,
  chooseProjectFolder,
  closeProject,
  leaveProject,
  openFiles,
  openProject,
} from './actions.ts';
import { showDialog } from './shell-state.ts';

const ACTIONS = {
  newProject: () => leaveProject(() => showDialog('newProject')),
  openProject: () => chooseProjectFolder().then(openProject),
  openPack: choosePack,
  closeProject,
  shortcuts: () => showDialog('shortcuts'),
  soundCheck: () => showDialog('soundCheck'),
} satisfies Partial<Record<MenuAction, () => unknown>>;

function acceptFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

/** Keeps the native menus in step with the page, and answers them and dropped files. */
export function useDesktop({ project, recent }: Session): void {
  const { t } = useTranslation();
  const { colorScheme, setColorScheme } = useMantineColorScheme();

  const hear = useEffectEvent((event: AppEvent) => {
    if (event.type === 'open') openFiles(event.request);
    if (event.type !== 'menu') return;
    const { action } = event;
    if (action === 'auto' || action === 'light' || action === 'dark') setColorScheme(action);
    // As with the page's own shortcuts, nothing happens behind a dialog.
    else if (!isDialogOpen()) void ACTIONS[action]();
  });
  useEffect(() => bridge.subscribe((event) => hear(event)), []);

  // Compared as JSON, so that an open menu is rebuilt only if it changes.
  const menu = JSON.stringify({
    labels: t('desktop.menu', { returnObjects: true }),
    recent,
    hasProject: project !== null,
    theme: colorScheme,
  } satisfies MenuState);
  useEffect(() => bridge.report({ type: 'menu', state: JSON.parse(menu) }), [menu]);

  // Without the first, a file is refused if what is under the pointer changes just before it is dropped.
  useWindowEvent('dragenter', acceptFiles);
  useWindowEvent('dragover', acceptFiles);
  useWindowEvent('drop', (event) => {
    const paths = [...(event.dataTransfer?.files ?? [])].map((file) => bridge.pathOf(file)).filter(Boolean);
    if (paths.length === 0) return;
    event.preventDefault();
    bridge.report({ type: 'dropped', paths });
  });
}
