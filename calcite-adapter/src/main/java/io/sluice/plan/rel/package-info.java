/** The types, operators and tables that Sluice adds to Calcite's algebra. */
@NullMarked
package io.sluice.plan.rel;

import org.jspecify.annotations.NullMarked;
