/** What chat programs add after a link is ignored. */
const ADDRESS = /#(room|class)=([a-z]{4})-?([a-z]{4})/i;

/**
 * The address of the room or class that a text links to, if it does.
 * @param {string} text
 */
export function roomAddress(text) {
  const [, kind, ...halves] = ADDRESS.exec(text) ?? [];
  return kind && `#${kind.toLowerCase()}=${halves.join("").toUpperCase()}`;
}
