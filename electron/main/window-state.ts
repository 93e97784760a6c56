import fs from 'node:fs';
import path from 'node:path';
import type { Rectangle } from 'electron';

const FILE = 'window.json';
const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];
/** How much of the title bar must be on a display, for the window to be dragged by it. */
const GRIP = { width: 120, height: 30 };

export interface WindowState {
  /** Without `x` and `y`, the window is centred. */
  bounds: Pick<Rectangle, 'width' | 'height'> & Partial<Rectangle>;
  maximised: boolean;
  zoom: number;
  theme: 'system' | 'light' | 'dark';
}

const FIRST: WindowState = {
  bounds: { width: 1360, height: 840 },
  maximised: false,
  zoom: 1,
  theme: 'system',
};

export function nextZoom(zoom: number, direction: 'in' | 'out'): number {
  const next =
    direction === 'in'
      ? ZOOMS.find((step) => step > zoom + 0.01)
      : ZOOMS.findLast((step) => step < zoom - 0.01);
  return next ?? zoom;
}

function read(dataFolder: string): WindowState {
  try {
    const { version, bounds, maximised, zoom, theme } = JSON.parse(
      fs.readFileSync(path.join(dataFolder, FILE), 'utf8'),
    );
    const { x, y, width, height } = bounds;
    if (version !== 1 || ![x, y, width, height].every(Number.isInteger)) return FIRST;
    return {
      bounds: { x, y, width, height },
      maximised: maximised === true,
      zoom: ZOOMS.find((step) => Math.abs(step - zoom) < 0.01) ?? 1,
      theme: theme === 'light' || theme === 'dark' ? theme : 'system',
    };
  } catch {
    // With a missing or damaged file, the window opens as on a first start.
    return FIRST;
  }
}

/** The window as it was left, brought back onto a display. `workAreas` starts with the primary display's. */
export function rememberedWindow(dataFolder: string, workAreas: [Rectangle, ...Rectangle[]]): WindowState {
  const state = read(dataFolder);
  const { x = NaN, y = NaN, width, height } = state.bounds;
  const home = workAreas.find(
    (area) =>
      Math.min(x + width, area.x + area.width) - Math.max(x, area.x) >= GRIP.width &&
      y + GRIP.height > area.y &&
      y + GRIP.height <= area.y + area.height,
  );
  const area = home ?? workAreas[0];
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return { ...state, bounds: home ? { x, y: Math.max(y, home.y), ...size } : size };
}

export function rememberWindow(dataFolder: string, state: WindowState): void {
  try {
    fs.writeFileSync(path.join(dataFolder, FILE), JSON.stringify({ version: 1, ...state }));
  } catch {
    // A full disk must not keep the app from closing.
  }
}
