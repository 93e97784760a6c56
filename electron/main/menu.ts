import { app, Menu, shell, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { AppEvent } from '../../shared/bridge.ts';
import {
  ACCELERATORS,
  THEMES,
  type MenuAction,
  type MenuLabel,
  type MenuState,
} from '../../shared/desktop.ts';
import { nextZoom } from './window-state.ts';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

interface MenuContext {
  window: BrowserWindow;
  emit: (event: AppEvent) => void;
  logFile: string;
}

/**
 * A placeholder menu bar until the page sends its labels, so that the page is not resized when the real one appears.
 */
export function showFirstMenu(): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: app.name, submenu: [{ role: 'quit' }] }]));
}

/** The page uses Ctrl with every digit, so Actual size has no Ctrl+0. */
export function showMenu(state: MenuState, { window, emit, logFile }: MenuContext): void {
  const { labels, recent, hasProject, theme } = state;
  const { webContents } = window;
  const native = (role: Item['role'] & MenuLabel): Item => ({ role, label: labels[role] });
  const ask = (action: MenuAction, more: Item = {}): Item => ({
    id: action,
    label: labels[action],
    click: () => emit({ type: 'menu', action }),
    ...more,
  });
  const own = (id: MenuLabel, click: () => void, accelerator?: string): Item => ({
    id,
    label: labels[id],
    click,
    accelerator,
  });
  const zoom = (direction: 'in' | 'out') => (): void =>
    webContents.setZoomFactor(nextZoom(webContents.getZoomFactor(), direction));

  const file: Item[] = [
    ask('newProject', { accelerator: ACCELERATORS.newProject }),
    ask('openProject', { accelerator: ACCELERATORS.openProject }),
    {
      id: 'recent',
      label: labels.recent,
      enabled: recent.length > 0,
      submenu: recent.map(({ name, folder }) => ({
        // A single ampersand would mark an access key.
        label: `${name} — ${folder}`.replaceAll('&', '&&'),
        click: () => emit({ type: 'open', request: { kind: 'project', paths: [folder] } }),
      })),
    },
    ask('openPack', { accelerator: ACCELERATORS.openPack }),
    LINE,
    ask('closeProject', { accelerator: ACCELERATORS.closeProject, enabled: hasProject }),
    ...(MAC ? [] : [LINE, native('quit')]),
  ];
  const edit = [
    ...(['undo', 'redo'] as const).map(native),
    LINE,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map(native),
  ];
  const view: Item[] = [
    own('zoomIn', zoom('in'), ACCELERATORS.zoomIn),
    { label: labels.zoomIn, click: zoom('in'), accelerator: 'CmdOrCtrl+Plus', visible: false },
    own('zoomOut', zoom('out'), ACCELERATORS.zoomOut),
    own('actualSize', () => webContents.setZoomFactor(1)),
    LINE,
    {
      label: labels.theme,
      submenu: THEMES.map((one) => ask(one, { type: 'radio', checked: one === theme })),
    },
    native('togglefullscreen'),
    ...(app.isPackaged ? [] : [LINE, { role: 'reload' } as const, { role: 'toggleDevTools' } as const]),
  ];
  const help = [
    ask('shortcuts', { accelerator: ACCELERATORS.shortcuts }),
    ask('soundCheck'),
    own('openLog', () => {
      void shell.openPath(logFile).then((failure) => failure && shell.showItemInFolder(logFile));
    }),
    ...(MAC ? [] : [LINE, native('about')]),
  ];

  const bar: (Item | false)[] = [
    MAC && { label: app.name, submenu: [native('about'), LINE, native('hide'), LINE, native('quit')] },
    { label: labels.file, submenu: file },
    { label: labels.edit, submenu: edit },
    { label: labels.view, submenu: view },
    MAC && { role: 'window', label: labels.window, submenu: [native('minimize')] },
    { role: 'help', label: labels.help, submenu: help },
  ];
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(bar.filter((menu) => menu !== false)));
}
