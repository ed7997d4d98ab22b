/** General kinds of source, from which operators build their own. */
@NullMarked
package io.sluice.exec.source;

import org.jspecify.annotations.NullMarked;
