/**
 * Gives a function that reads the CPU milliseconds of all of a browser's processes. Timing script
 * alone misses the network, rasterising and compositing.
 */
export async function cpuClockOf(browser) {
  const system = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
}
