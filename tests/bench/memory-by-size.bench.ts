// The window's memory after a tour of the screens that show a whole project, at 100,000 items against 10,000.
import { goTo, launchApp, signIn } from '../support/app.ts';
import { bigProject } from './big-project.ts';
import { check } from './measure.ts';
import { withSoundMeasured } from './measured-sound.ts';
import { workingSets } from './working-sets.js';

const STOPS = 20;

async function tour(count: number) {
  const { app, page } = await launchApp({ project: await withSoundMeasured(bigProject(count)) });
  page.setDefaultTimeout(300_000);
  try {
    await signIn(page, 'Lead', 'Lead');
    await goTo(page, 'Overview');
    await page.getByRole('main').getByText('Validated').first().waitFor();
    await goTo(page, 'Items');
    for (let stop = 0; stop <= STOPS; stop++) {
      const index = Math.floor(((count - 1) * stop) / STOPS);
      await page
        .locator('.virtual-list')
        .evaluate((list, share) => list.scrollTo(0, share * list.scrollHeight), index / count);
      await page.getByText(`item-${String(index).padStart(6, '0')}`, { exact: true }).waitFor();
    }
    await goTo(page, 'Adjudicate');
    await page.locator('.virtual-list button').first().waitFor();
    await goTo(page, 'Quality');
    await page.getByRole('rowheader', { name: 'Finisher', exact: true }).waitFor();
    await goTo(page, 'Release');
    await page.locator('button[aria-keyshortcuts=R]:enabled').waitFor();
    await page.requestGC();
    return await app.evaluate(workingSets);
  } finally {
    await app.close();
  }
}

const [small, large] = [await tour(10_000), await tour(100_000)];
for (const name of Object.keys(small))
  console.log(`  ${name}: ${large[name].toFixed(0)} MB against ${small[name].toFixed(0)} MB`);
check("the window's memory, 100,000 items / 10,000", large.window / small.window, { atMost: 1.3 });
