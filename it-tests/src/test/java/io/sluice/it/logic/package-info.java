/** Runs the queries of sqllogictest on Sluice, with the scripts' tables exported to CSV files. */
package io.sluice.it.logic;
