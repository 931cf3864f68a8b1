// The bundler needs a newer Node than the built package does, and without one fails with an error that hides the cause.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Building sandtable needs Node 20.19, 22.12 or later, and this is ${process.version}. Update Node.`);
  process.exit(1);
}
