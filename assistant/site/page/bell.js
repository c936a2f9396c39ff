// How a tap interrupts the worker. A busy worker gets no messages, and GitHub Pages cannot turn on
// shared memory. So each message brings a "bell": the address of an empty blob, which the worker
// can read at any time until the page revokes it.

export const LISTEN = 20; // ms of slow work between two looks

export const newBell = () => URL.createObjectURL(new Blob());
export const ring = (bell) => URL.revokeObjectURL(bell);

/** A function that says true once, soon after the bell is rung. */
export function listenTo(bell) {
  let next = 0;
  return () => {
    if (performance.now() < next) return false;
    const request = new XMLHttpRequest();
    request.open("GET", bell, false);
    try {
      request.send();
    } catch {
      next = Infinity; // so the work ends even in a browser that can read no bell
      return true;
    }
    next = performance.now() + LISTEN;
    return false;
  };
}
