/** Reads the results of different engines in one way, and tells where they differ. */
package io.sluice.it.compare;
