/** Whether an `Accept-Encoding`, in lower case, rules gzip out. */
export function refusesGzip(accepted: string): boolean {
  const start = accepted.indexOf(accepted.includes("gzip") ? "gzip" : "*");
  if (start < 0) return true;
  const [coding = ""] = accepted.slice(start).split(",", 1);
  return parseFloat(coding.slice(coding.indexOf("=") + 1)) === 0;
}
