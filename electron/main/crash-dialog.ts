import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { Language } from '../../shared/language.ts';
import { sayIn } from '../../shared/messages/say.ts';
import type { AskAfterCrashes } from './services-client.ts';

/** The system's own dialog, since the page shows nothing until the services have answered. */
export function crashDialog(window: BrowserWindow, language: Language, logFile: string): AskAfterCrashes {
  const say = sayIn(language);
  return async ({ code, error }, hasProject) => {
    const choices = (['retry', 'withoutProject', 'showLog', 'quit'] as const).filter(
      (choice) => hasProject || choice !== 'withoutProject',
    );
    for (;;) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message: say('crash.title'),
        detail: say('crash.advice', { cause: error || say('crash.code', { code }) }),
        buttons: choices.map((choice) => say(`crash.${choice}`)),
        // Escape must not close a window that may hold typed text.
        cancelId: 0,
        noLink: true,
      });
      const choice = choices[response] ?? 'retry';
      if (choice === 'showLog') shell.showItemInFolder(logFile);
      else if (choice === 'quit') return new Promise(() => app.quit());
      else return choice;
    }
  };
}
