/** Hands the person a file that was made in the browser. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only once the person has picked a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
