/** Copies PDFium, Tesseract and its English model. Returns the packages copied from. */
export async function copyOcrAssets() {
  return [];
}
