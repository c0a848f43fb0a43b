// Three fifths of a snapshot of Python's memory is zeros, and every byte that is kept has to be read and hashed on each
// visit. So it is kept as 32-bit numbers (its size, a count of blocks, where each starts), and then those blocks.

const BLOCK = 4096;
const NUMBER = Uint32Array.BYTES_PER_ELEMENT;

/** @param {Uint8Array} memory a whole number of 32-bit words, as Pyodide's snapshots are */
export function packSnapshot(memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK) {
    const block = memory.subarray(start, start + BLOCK);
    if (new Int32Array(block.buffer, block.byteOffset, block.length / NUMBER).some(Boolean)) starts.push(start);
  }
  const numbers = Uint32Array.from([memory.length, starts.length, ...starts]);
  const packed = new Uint8Array(numbers.byteLength + starts.length * BLOCK);
  packed.set(new Uint8Array(numbers.buffer));
  for (const [place, start] of starts.entries()) {
    packed.set(memory.subarray(start, start + BLOCK), numbers.byteLength + place * BLOCK);
  }
  return packed;
}

/** @param {ArrayBuffer} packed */
export function unpackSnapshot(packed) {
  const [size, count] = new Uint32Array(packed, 0, 2);
  const starts = new Uint32Array(packed, 2 * NUMBER, count);
  const firstBlock = starts.byteOffset + starts.byteLength;
  const memory = new Uint8Array(size);
  for (const [place, start] of starts.entries()) {
    memory.set(new Uint8Array(packed, firstBlock + place * BLOCK, Math.min(BLOCK, size - start)), start);
  }
  return memory;
}
