import { defer, keep } from './cleanup.ts';
import { launch, type ProcessOptions, type Running } from './process.ts';

/** A server that can be stopped and started again with its data. */
export async function startBackend(
  command: string,
  args: readonly string[],
  options: ProcessOptions,
  readyUrl: string,
) {
  let running: Running;
  const isReady = async (): Promise<boolean | undefined> => (await fetch(readyUrl).catch(() => null))?.ok;
  async function start(): Promise<void> {
    // A restart outlasts the test that asks for it, if the first start did.
    await keep(async () => {
      running = launch(command, args, options);
    });
    await running.until(isReady, 50);
  }
  defer(() => running.kill());
  await start();
  return { start, stop: () => running.stop(), kill: () => running.kill() };
}
