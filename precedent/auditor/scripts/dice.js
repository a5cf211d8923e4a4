// Replaces the page's random numbers with a repeatable series near one end of their range. Two visitors given the
// same end see the same invented figures, and one given the other end sees different ones.
(low) => {
  let state = 12345;
  const next = () => low + (0.12 * (state = (state * 48271) % 2147483647)) / 2147483647;
  Math.random = next;
  crypto.getRandomValues = (array) => {
    const most = 2 ** (8 * array.BYTES_PER_ELEMENT);
    array.forEach((_, i) => (array[i] = array.constructor.name.startsWith("Big") ? BigInt(Math.floor(next() * most)) : next() * most));
    return array;
  };
}
