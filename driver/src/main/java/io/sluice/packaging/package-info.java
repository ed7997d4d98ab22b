/**
 * Light substitutes for two classes of Calcite, which relocations in this module's pom put into the drop-in jar. With the
 * originals, the first node of a plan loads Calcite's rule planner, all its standard operators and all its providers of
 * metadata: over a thousand classes, which Sluice never uses and which cost a new JVM a third of a second.
 */
@NullMarked
package io.sluice.packaging;

import org.jspecify.annotations.NullMarked;
