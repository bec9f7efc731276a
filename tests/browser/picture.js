/* Remakes docs/report.png from a real run: node tests/browser/picture.js [GAMES] */
import { join } from 'node:path';
import { Bench, ROOT } from './bench.js';

const WIDTH = 900;
const bench = await Bench.start();
try {
  bench.run(['run', 'bridge-too-glub', '--games', process.argv[2] ?? '100000', '--out', 'glub.h5']);
  await bench.visit(
    'glub.html',
    async (page) => {
      const card = await page.locator('.verdict').boundingBox();
      const height = Math.ceil((card?.y ?? 0) + (card?.height ?? 0)) + 12;
      await page.screenshot({
        path: join(ROOT, 'docs/report.png'),
        clip: { x: 0, y: 0, width: WIDTH, height },
      });
    },
    { viewport: { width: WIDTH, height: WIDTH } },
  );
} finally {
  await bench.stop();
}
