/** The syntax tree: a statement as it was written, before any name in it has a meaning. */
@NullMarked
package io.sluice.plan.tree;

import org.jspecify.annotations.NullMarked;
