export function activate(): void {
  // PENDING: build the Workbench, and pass it to each feature's register().
}
