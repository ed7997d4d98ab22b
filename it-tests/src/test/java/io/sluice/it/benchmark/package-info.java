/** Runs a workload through JDBC on Sluice and on other engines, checks the answers and compares the times. */
package io.sluice.it.benchmark;
