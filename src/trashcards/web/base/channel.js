/**
 * A channel to this site's other tabs and workers. Firefox refuses to open one where site data is
 * blocked, and then nobody hears it.
 * @param {string} name
 * @returns {BroadcastChannel | MessagePort}
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return new MessageChannel().port1;
  }
}
