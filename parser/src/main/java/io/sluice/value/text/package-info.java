/** Byte-level tools that the parsers of numbers and dates share: digits, a cursor over UTF-8, and vectorizable loops. */
@NullMarked
package io.sluice.value.text;

import org.jspecify.annotations.NullMarked;
