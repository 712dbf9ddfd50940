import fc from 'fast-check';

// Properties run on the same cases every time. Set PROPERTY_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2026) });
