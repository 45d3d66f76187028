import type { PdfiumModule } from '../../document/pdfium/module';

const IMAGE_OBJECT = 3;
const FORM_OBJECT = 5;

/** Every text, path and image that a page draws, itself or through its forms. */
export function objectsOn(module: PdfiumModule, page: number): number[] {
  const unpack = (object: number): number[] =>
    isForm(module, object) ? childrenOf(module, object).flatMap(unpack) : [object];
  return ownObjectsOf(module, page).flatMap(unpack);
}

/** What a page draws itself, with each form as one object. */
export function ownObjectsOf(module: PdfiumModule, page: number): number[] {
  const length = module.FPDFPage_CountObjects(page);
  return Array.from({ length }, (_, at) => module.FPDFPage_GetObject(page, at));
}

export function childrenOf(module: PdfiumModule, form: number): number[] {
  const length = module.FPDFFormObj_CountObjects(form);
  return Array.from({ length }, (_, at) => module.FPDFFormObj_GetObject(form, at));
}

export function isForm(module: PdfiumModule, object: number): boolean {
  return module.FPDFPageObj_GetType(object) === FORM_OBJECT;
}

export function isImage(module: PdfiumModule, object: number): boolean {
  return module.FPDFPageObj_GetType(object) === IMAGE_OBJECT;
}
