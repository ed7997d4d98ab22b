/** Tests of the packaged jar as a whole. */
package io.sluice.it;
