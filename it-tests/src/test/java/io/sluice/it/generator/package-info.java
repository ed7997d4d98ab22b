/** Makes seeded random queries over awkward data, and compares Sluice's answers with DuckDB's. */
package io.sluice.it.generator;
