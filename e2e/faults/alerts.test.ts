import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { alertReceiver, denials, type Mood } from '../harness/alerting.ts';
import { command } from '../harness/command.ts';
import { fileOfLines, folder } from '../harness/folders.ts';
import { configured, serve } from '../harness/server.ts';
import { draw } from '../harness/traffic.ts';
import { killedAt } from './support/killed.ts';

const TROUBLE: readonly Mood[] = ['down', 'busy', 'silent'];
/** Saves waiting for the dead console's claim to lapse, which the longer tests do. */
const A_MINUTE_ON = 'data:text/javascript,const { now } = Date; Date.now = () => now() + 60000;';

describe('every alert arrives under its one id', () => {
  it('when the receiver is down, busy and slow, and the console is killed as it sends', async () => {
    const receiver = await alertReceiver((tries) => ({ 0: 'down', 9: 'busy', 20: 'silent' })[tries] ?? 'slow');
    const options = { data: folder(), flags: configured({ alerts: [receiver.destination] }) };
    const first = await serve(options);
    await first.importLines(denials(60, 'live'));
    await first.until(() => receiver.tries.length > 21 + draw(10, 'alerts'));
    await first.kill();
    expect(receiver.taken()).toBeLessThan(60);
    await command('import', fileOfLines(denials(20, 'while-down')), '--data', options.data);
    await receiver.expectEach(80, await serve({ ...options, nodeFlags: ['--import', A_MINUTE_ON] }));
  });

  it('endurance: whichever of its writes the console is killed at', async () => {
    const receiver = await alertReceiver(() => 'well');
    const options = { data: folder(), flags: configured({ alerts: [receiver.destination] }) };
    await (await serve(options)).stop();
    const moments = Array.from({ length: 16 }, (_, n) => 1 + n);
    for (const nth of moments) {
      await command('import', fileOfLines(denials(8, `round-${nth}`)), '--data', options.data);
      await killedAt({ sql: 'INTO work VALUES', nth }, [
        'serve',
        '--port',
        '0',
        '--data',
        options.data,
        ...options.flags,
      ]);
    }
    await receiver.expectEach(8 * moments.length, await serve(options));
  });

  it('endurance: when two consoles share the store, and each is killed again and again', async () => {
    const receiver = await alertReceiver((tries) => TROUBLE[draw(60, 'mood', tries)] ?? 'slow');
    const options = { data: folder(), flags: configured({ alerts: [receiver.destination] }) };
    const consoles = [await serve(options), await serve(options)];
    for (let round = 0; round < 12; round++) {
      await consoles[round % 2].importLines(denials(25, `round-${round}`));
      await sleep(draw(1500, 'moment', round));
      const victim = draw(2, 'victim', round);
      await consoles[victim].kill();
      consoles[victim] = await serve(options);
    }
    await receiver.expectEach(300, consoles[0]);
  });
});
