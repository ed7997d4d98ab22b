/** Tests that Sluice is safe inside a server: confinement, limits, faults and load. */
package io.sluice.it.safety;
