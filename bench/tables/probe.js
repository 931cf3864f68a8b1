// Loaded into a server before its own code, to tell the benchmark what the whole process has used.
process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ milliseconds: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: (maxRSS * 1024) / 1e6 });
});
process.on("disconnect", () => process.exit());
