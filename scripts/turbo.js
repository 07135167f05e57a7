// Runs Turborepo with its telemetry off, which takes an environment variable, on any platform.
process.env.TURBO_TELEMETRY_DISABLED = '1';
process.env.TURBO_TELEMETRY_MESSAGE_DISABLED = '1';
process.argv.splice(2, 0, 'run');
const { createRequire } = await import('node:module');
createRequire(import.meta.url)('turbo/bin/turbo');
