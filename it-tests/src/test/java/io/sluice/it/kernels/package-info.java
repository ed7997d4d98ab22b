/** JMH benchmarks of the loops that queries spend their time in, run by {@code bin/benchmark kernels}. */
package io.sluice.it.kernels;
