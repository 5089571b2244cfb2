// Counts what a page holds on to.

/** Runs in the page, on the list of all its objects. */
function countObjects() {
  const counts = { 'map and set entries': 0, canvases: 0, 'GPU objects': 0, sockets: 0 };
  const sizeOf = (kind, object) =>
    Object.getOwnPropertyDescriptor(kind.prototype, 'size').get.call(object);
  for (const object of this) {
    const parent = Object.getPrototypeOf(object);
    const kind = [Map, Set].find(({ prototype }) => prototype === parent);
    if (kind) counts['map and set entries'] += sizeOf(kind, object);
    else if (parent === HTMLCanvasElement.prototype) counts.canvases++;
    else if (parent === WebSocket.prototype) counts.sockets++;
    else if (
      /^WebGL(2Rendering|Buffer|Texture|Program|VertexArray|Framebuffer|Renderbuffer)/.test(
        parent?.constructor?.name,
      )
    )
      counts['GPU objects']++;
  }
  return counts;
}

export async function census(rig, devtools) {
  const objectGroup = 'census';
  // The console keeps what was logged to it, but only while DevTools is open.
  await devtools.send('Runtime.discardConsoleEntries');
  const { result: root } = await devtools.send('Runtime.evaluate', {
    expression: 'Object.prototype',
    objectGroup,
  });
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: root.objectId,
    objectGroup,
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `${countObjects}`,
    returnByValue: true,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'heap, kB': Math.round((usedSize + backingStorageSize) / 1000),
    'DOM nodes': nodes,
    listeners: jsEventListeners,
    timers: await rig.call('timers'),
    ...result.value,
  };
}
