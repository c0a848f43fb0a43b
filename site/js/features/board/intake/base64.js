// Bytes go to the solver in JSON, and so in base64.

/** Returns the bytes in base64. @param {Blob} bytes @returns {Promise<string>} */
export function inBase64(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(bytes);
  });
}
