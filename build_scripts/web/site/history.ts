/**
 * Material notes the scroll position 100 ms after a scroll. If a link was tapped in between, the note
 * lands on the next page, which then opens there. Returns what to call when a page has arrived.
 */
export function guardScrollNotes(): () => void {
  const replaceState = history.replaceState.bind(history);
  let shown = location.pathname;
  history.replaceState = (state, unused, url) => {
    if (url || location.pathname === shown) replaceState(state, unused, url);
  };
  return () => {
    shown = location.pathname;
  };
}
