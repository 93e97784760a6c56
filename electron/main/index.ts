import fs from 'node:fs';
import path from 'node:path';
import {
  app,
  BrowserWindow,
  ipcMain,
  nativeTheme,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import { CHANNELS, type AppEvent, type Call } from '../../shared/bridge.ts';
import type { PageReport } from '../../shared/desktop.ts';
import { languageOf } from '../../shared/language.ts';
import { hasExtension, PACK_EXTENSION, RETURN_EXTENSION } from '../../shared/packs/file-names.ts';
import { desktopFor } from './desktop.ts';
import { Log } from './log.ts';
import { showFirstMenu, showMenu } from './menu.ts';
import { APP_URL, registerScheme, serveApp } from './protocol.ts';
import { ServicesClient } from './services-client.ts';
import { createWindow } from './window.ts';

const data = app.getPath('userData');
const log = new Log(data, 'main');
/** Resolves with the function that sends events to the page, once the page is listening. */
const page = Promise.withResolvers<(event: AppEvent) => void>();

const isProject = (place: string): boolean => fs.existsSync(path.join(place, 'project.sqlite'));
const isFromPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
  event.senderFrame?.url.startsWith(APP_URL) ?? false;

/** The projects, packs and returns on this start's command line. */
const named = process.argv
  .slice(1)
  .filter((arg) => isProject(arg) || hasExtension(arg, PACK_EXTENSION) || hasExtension(arg, RETURN_EXTENSION))
  .map((arg) => path.resolve(arg));

async function open(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const emit = await page.promise;
  const { openRequestFor } = await import('./open-request.ts');
  emit({ type: 'open', request: await openRequestFor(paths) });
}

function start(): void {
  const window = createWindow(data);
  const emit = (event: AppEvent): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event);
  };
  serveApp((token) => services.resolveMedia(token));
  const project = named.find(isProject);
  void window.loadURL(project ? `${APP_URL}?${new URLSearchParams({ open: project })}` : APP_URL);
  if (!project) void open(named);
  let language = languageOf(app.getLocale());
  const services = new ServicesClient(desktopFor(window), emit, log, async (crash, hasProject) => {
    const { crashDialog } = await import('./crash-dialog.ts');
    return crashDialog(window, language, log.file)(crash, hasProject);
  });

  ipcMain.handle(CHANNELS.call, (event, call: Call) => {
    if (!isFromPage(event)) throw new Error('Calls come from the app only');
    if (call.language) language = languageOf(call.language);
    return services.call(call);
  });
  ipcMain.on(CHANNELS.cancel, (_event, callId: string) => services.cancel(callId));
  ipcMain.on(CHANNELS.report, (event, report: PageReport) => {
    if (!isFromPage(event)) return;
    switch (report.type) {
      case 'ready':
        log.write('The window is ready');
        return page.resolve(emit);
      case 'menu':
        nativeTheme.themeSource = report.state.theme === 'auto' ? 'system' : report.state.theme;
        return showMenu(report.state, { window, emit, logFile: log.file });
      case 'dropped':
        return void open(report.paths);
      case 'error':
        return new Log(data, 'page').write(report.trace);
    }
  });

  app.once('will-quit', (event) => {
    event.preventDefault();
    void services.stop().then(() => app.exit());
  });
}

function runFirstInstance(): void {
  log.watchProcess();
  log.write(
    `Turnpoint ${app.getVersion()} starts on ${process.platform} ${process.arch}, Electron ${process.versions.electron}`,
  );
  app.on('render-process-gone', (_event, _page, { reason, exitCode }) =>
    log.write(`The page's process ended: ${reason}, code ${exitCode}`),
  );
  app.on('child-process-gone', (_event, { type, name, reason, exitCode }) =>
    log.write(`${name ?? type} ended: ${reason}, code ${exitCode}`),
  );

  app.on('second-instance', (_event, _argv, _folder, handedOver) => {
    const [window] = BrowserWindow.getAllWindows();
    if (window?.isMinimized()) window.restore();
    window?.focus();
    void open((handedOver as { named: string[] } | null)?.named ?? []);
  });
  // macOS names a double-clicked file this way, and may do so before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    void open([file]);
  });
  app.on('window-all-closed', () => app.quit());
  registerScheme();
  void app.whenReady().then(showFirstMenu).then(start);
}

// The lock belongs to the user-data folder, so an app with other settings runs beside this one.
if (app.requestSingleInstanceLock({ named })) runFirstInstance();
else app.exit();
