// Packs a snapshot of Python's memory for storage, by leaving out its blocks of zeros. Three fifths of it is zeros, and
// every byte that is kept has to be read and hashed on each visit.
//
// A packed snapshot begins with 32-bit numbers: the memory's size, the count of kept blocks, and where each of them
// starts. Those blocks follow.

const BLOCK_BYTES = 4096;
const NUMBER_BYTES = Uint32Array.BYTES_PER_ELEMENT;
/** The size and the count. */
const LEADING_NUMBERS = 2;

/**
 * Returns a snapshot without its blocks of zeros.
 * @param {Uint8Array} memory a whole number of 32-bit words, as Pyodide's snapshots are
 */
export function packSnapshot(memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK_BYTES) {
    const block = memory.subarray(start, start + BLOCK_BYTES);
    if (new Int32Array(block.buffer, block.byteOffset, block.length / NUMBER_BYTES).some(Boolean)) starts.push(start);
  }
  const numbers = Uint32Array.from([memory.length, starts.length, ...starts]);
  const packed = new Uint8Array(numbers.byteLength + starts.length * BLOCK_BYTES);
  packed.set(new Uint8Array(numbers.buffer));
  for (const [place, start] of starts.entries()) {
    packed.set(memory.subarray(start, start + BLOCK_BYTES), numbers.byteLength + place * BLOCK_BYTES);
  }
  return packed;
}

/** Returns the memory that `packSnapshot` was given. @param {ArrayBuffer} packed */
export function unpackSnapshot(packed) {
  const [size, count] = new Uint32Array(packed, 0, LEADING_NUMBERS);
  const starts = new Uint32Array(packed, LEADING_NUMBERS * NUMBER_BYTES, count);
  const firstBlock = starts.byteOffset + starts.byteLength;
  const memory = new Uint8Array(size);
  for (const [place, start] of starts.entries()) {
    memory.set(new Uint8Array(packed, firstBlock + place * BLOCK_BYTES, Math.min(BLOCK_BYTES, size - start)), start);
  }
  return memory;
}
