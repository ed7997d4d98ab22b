/** Mounts a folder as a schema of somebody else's Calcite, which plans and runs all but the scan. */
@NullMarked
package io.sluice.calcite;

import org.jspecify.annotations.NullMarked;
