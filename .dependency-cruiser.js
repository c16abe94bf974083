// Forbids circles of imports. `npm test` runs it as `depcruise client device host modules scripts`.

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no-circle-of-files", severity: "error", from: {}, to: { circular: true } },
    { name: "no-circle-of-folders", severity: "error", scope: "folder", from: {}, to: { circular: true } },
  ],
  options: {
    // Also count the imports that bring only types.
    tsPreCompilationDeps: true,
    includeOnly: "^(client|device|host|modules|scripts)/",
    skipAnalysisNotInRules: true,
  },
};
