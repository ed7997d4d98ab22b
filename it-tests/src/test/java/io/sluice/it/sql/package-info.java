/** Statements with their right answers, errors and plans, and statements of extreme size. */
package io.sluice.it.sql;
