// The few built-ins that the page uses and a television lacks. A library's would not fit the first load.
// The build refuses any other that is newer than Chrome 76.

// index.html shows #tooOld in a browser without `Promise.allSettled`, which came in Chrome 76.
if (document.getElementById("tooOld")) throw new Error("This browser is too old.");

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Array.prototype, "at", function (this: unknown[], index: number) {
  return this[index < 0 ? this.length + index : index];
});

supply(Array.prototype, "findLast", function (this: unknown[], test: (item: unknown, index: number) => unknown) {
  return this.filter(test).pop();
});

supply(String.prototype, "replaceAll", function (this: string, sought: string | RegExp, replacement: string) {
  return this.replace(typeof sought === "string" ? RegExp(sought.replace(/\W/g, "\\$&"), "g") : sought, replacement);
});
