/** Rewrites relational algebra: subqueries to joins, predicates towards the scans, joins into a good order. */
@NullMarked
package io.sluice.plan.optimize;

import org.jspecify.annotations.NullMarked;
