/** Checks the cache through the packaged jar. */
package io.sluice.it.cache;
