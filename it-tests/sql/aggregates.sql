SELECT count(*), count(a), count(DISTINCT a), count(1), count(NULL), sum(a), sum(DISTINCT a), avg(a), min(a), max(a) FROM l
SELECT count(*), count(a), sum(a), avg(a), min(a), median(a), string_agg(a, ',') FROM l WHERE false
SELECT a, count(*) FROM l WHERE false GROUP BY a
SELECT count(*), sum(1), max('x'), min(NULL), sum(NULL)
SELECT count() FROM l
SELECT count(ALL a), sum(ALL b), count(l.*) FROM l
  same as: SELECT count(a), sum(b), count(*) FROM l
SELECT count(DISTINCT a, b) FROM l
  rows: 4
SELECT min(name), max(name), min(hired), max(seen), min(active), sum(salary), mean(salary) FROM emp
SELECT bool_and(active), bool_or(active), every(id > 0), bit_and(id), bit_or(id), bit_xor(id), count_if(active) FROM emp
  same as: SELECT bool_and(active), bool_or(active), true, bit_and(id), bit_or(id), bit_xor(id), count_if(active) FROM emp
SELECT sum(active), sum(id > 5) FROM emp
SELECT var_samp(salary), var_pop(salary), variance(id), stddev(salary), stddev_samp(id), stddev_pop(salary) FROM emp
SELECT corr(id, salary), covar_pop(id, salary), covar_samp(id, salary) FROM emp
SELECT dept_id, median(id), stddev_samp(id), mode(boss_id) FROM emp WHERE dept_id IN (20, 50) GROUP BY dept_id
SELECT percentile_cont(0.25) WITHIN GROUP (ORDER BY id), percentile_disc(0.25) WITHIN GROUP (ORDER BY name), percentile_cont(0.25) WITHIN GROUP (ORDER BY id DESC) FROM emp
SELECT quantile_cont(id, 0.9), quantile_disc(hired, 0.5), mode() WITHIN GROUP (ORDER BY dept_id % 20) FROM emp WHERE id <> 4
SELECT quantile_cont(salary, id / 10) FROM emp
  error: must be a constant
SELECT percentile_cont(1.5) WITHIN GROUP (ORDER BY id) FROM emp
  error: 22023
SELECT dept_id, string_agg(name, ', ' ORDER BY name DESC), listagg(name, '/') WITHIN GROUP (ORDER BY id), group_concat(name) FROM emp GROUP BY dept_id
  same as: SELECT dept_id, string_agg(name, ', ' ORDER BY name DESC), string_agg(name, '/' ORDER BY id), string_agg(name, ',' ORDER BY id) FROM emp GROUP BY dept_id
SELECT string_agg(DISTINCT city, '+' ORDER BY city) FROM dept
SELECT arg_max(name, salary), arg_min(name, hired), max_by(name, id), min_by(name, id), first(name ORDER BY id DESC), last(name ORDER BY id), any_value(boss_id), first(id), last(id) FROM emp
SELECT approx_count_distinct(dept_id) FROM emp
  rows: 4
SELECT count(*) FILTER (WHERE active), sum(salary) FILTER (WHERE id > 5), count(DISTINCT dept_id) FILTER (WHERE NOT active), max(id) FILTER (WHERE NULL) FROM emp
SELECT count(DISTINCT dept_id), count(DISTINCT boss_id), sum(DISTINCT salary), avg(DISTINCT salary), count(*) FROM emp

-- Keys.
SELECT a, count(*) FROM l GROUP BY a
SELECT count(*) FROM l GROUP BY a, a, b
SELECT a % 2, sum(b) FROM l GROUP BY a % 2
SELECT a % 2 AS odd, sum(b) FROM l GROUP BY odd ORDER BY odd
SELECT a % 2 AS a, sum(b) FROM l GROUP BY a
SELECT (a % 2) + 1, sum(b) FROM l GROUP BY l.A % 2
SELECT upper(name), length(UPPER(Name)) FROM emp GROUP BY Upper(emp.name)
SELECT ucase(name) FROM emp GROUP BY upper(name)
  same as: SELECT upper(name) FROM emp
SELECT CASE WHEN salary > 5000 THEN 'high' ELSE 'low' END, count(*) FROM emp GROUP BY CASE WHEN salary > 5000 THEN 'high' ELSE 'low' END
SELECT CAST(seen AS DATE), extract(year FROM hired), count(*) FROM emp GROUP BY CAST(seen AS DATE), extract(YEAR FROM hired)
SELECT date_trunc('month', seen) AS m, count(*) FROM emp GROUP BY 1 ORDER BY 1
SELECT 'all' AS k, 7, NULL, count(*) FROM emp GROUP BY 1, 2, 3
SELECT 5 AS five, count(*) FROM emp GROUP BY five
SELECT 'all', count(*) FROM emp WHERE false GROUP BY 1
SELECT count(*) FROM emp GROUP BY 'x'
  rows: 10
SELECT count(*) FROM emp GROUP BY ()
SELECT * FROM l GROUP BY 1, 2
SELECT l.* FROM l GROUP BY a, b
SELECT a, b, count(*) FROM l GROUP BY (a, b)
SELECT a > 1 AND b > 10, count(*) FROM l GROUP BY a > 1 AND b > 10
SELECT a BETWEEN 1 AND 2, a IN (1, 3), count(*) FROM l GROUP BY a BETWEEN 1 AND 2, a IN (1, 3)
SELECT a BETWEEN 1 AND 2 AND b > 0, count(*) FROM l GROUP BY a BETWEEN 1 AND 2, b
SELECT dept_id, active, count(*), max(id) + 1 FROM emp GROUP BY ALL
SELECT count(*), year(hired) AS y, 'k', sum(id) + 1 FROM emp GROUP BY ALL ORDER BY ALL
SELECT count(*) FROM emp GROUP BY ALL
SELECT * FROM l GROUP BY ALL
SELECT a, rank() OVER (ORDER BY a), count(*) FROM l GROUP BY ALL
  same as: SELECT a, rank() OVER (ORDER BY a), count(*) FROM l GROUP BY a
SELECT DISTINCT a, a, b FROM l
SELECT DISTINCT count(*) FROM l GROUP BY a ORDER BY count(*)
SELECT DISTINCT a + 1 FROM l ORDER BY a + 1 DESC
SELECT name, count(*) FROM emp GROUP BY dept_id
  error: name
  error: GROUP BY
SELECT id FROM emp WHERE count(*) > 1
  error: WHERE
SELECT sum(count(*)) FROM emp
  error: nested
SELECT count(*) FROM emp GROUP BY 1
  error: GROUP BY
SELECT id FROM emp GROUP BY 2
  error: 42000
SELECT sum(name) FROM emp
  error: SUM cannot be applied

-- HAVING and ORDER BY.
SELECT a, sum(b) AS s FROM l GROUP BY a HAVING s > 20 ORDER BY s DESC
SELECT a, sum(b) AS b FROM l GROUP BY a HAVING sum(b) > 20 ORDER BY b
SELECT a, sum(b) AS b FROM l GROUP BY a HAVING b > 20
SELECT a, sum(b) AS b FROM l GROUP BY a ORDER BY sum(b) DESC, a
SELECT a, -sum(b) AS b FROM l GROUP BY a ORDER BY max(b), a
SELECT a FROM l GROUP BY a HAVING a > 1 AND count(*) > 1
  plan: Scan l...a > 1
SELECT a FROM l GROUP BY a ORDER BY count(*) DESC, a
SELECT 1 FROM l HAVING count(*) > 3
SELECT sum(a) FROM l HAVING count(1) > 100
SELECT count(*) FROM l HAVING false
SELECT * FROM (SELECT count(*) AS n FROM l) WHERE false
SELECT 1 FROM l ORDER BY count(*)
SELECT max(a) FROM l ORDER BY 1 LIMIT 5

-- Grouping sets.
SELECT a, b, count(*), sum(b) FROM l GROUP BY ROLLUP (a, b)
SELECT a, b, count(*), grouping(a), grouping(b, a), grouping_id(a, b) FROM l GROUP BY CUBE (a, b)
SELECT a, b, count(*) FROM l GROUP BY GROUPING SETS ((a), (b), (a, b), ())
SELECT a, count(*) FROM l GROUP BY GROUPING SETS (a, a, (), ())
SELECT a, b, count(*) FROM l GROUP BY a, ROLLUP (b)
SELECT a, b, count(*) FROM l GROUP BY ROLLUP (a), ROLLUP (a, b)
SELECT a, b, count(*) FROM l GROUP BY DISTINCT ROLLUP (a), ROLLUP (a, b)
  same as: SELECT a, b, count(*) FROM l GROUP BY ROLLUP (a, b)
SELECT a, b, count(*) FROM l GROUP BY ROLLUP ((a, b))
SELECT a, b, count(*) FROM l GROUP BY a, b WITH ROLLUP
  same as: SELECT a, b, count(*) FROM l GROUP BY ROLLUP (a, b)
SELECT a, count(*), count(DISTINCT b), max(b) FILTER (WHERE b < 40) FROM l WHERE false GROUP BY ROLLUP (a)
SELECT a % 2 AS odd, count(DISTINCT b), median(b) FROM l GROUP BY ROLLUP (odd)
SELECT a % 2, count(*) FROM l GROUP BY ROLLUP (1)
  same as: SELECT a % 2, count(*) FROM l GROUP BY ROLLUP (a % 2)
SELECT coalesce(city, 'all'), 'k' AS k, count(*) FROM dept GROUP BY ROLLUP (city, k)
SELECT a, sum(b) FROM l GROUP BY ROLLUP (a) HAVING a IS NULL
SELECT a, sum(b) FROM l GROUP BY ROLLUP (a) HAVING grouping(a) = 1 OR a > 2 ORDER BY grouping(a), a
SELECT a, grouping(a) FROM l GROUP BY a
SELECT a, sum(a), rank() OVER (PARTITION BY grouping(a) ORDER BY sum(b)) FROM l GROUP BY CUBE (a)
SELECT grouping(b) FROM l GROUP BY a
  error: 42000

-- NULLs come last within an aggregate too.
SELECT first(name ORDER BY salary DESC), last(name ORDER BY salary DESC), string_agg(name, ',' ORDER BY dept_id DESC, hired DESC) FROM emp
SELECT first(name ORDER BY salary DESC NULLS FIRST), first(name ORDER BY salary NULLS FIRST), last(name ORDER BY salary) FROM emp
SELECT dept_id, listagg(name, ',') WITHIN GROUP (ORDER BY salary DESC, id) FROM emp GROUP BY dept_id
  same as: SELECT dept_id, string_agg(name, ',' ORDER BY salary DESC, id) FROM emp GROUP BY dept_id
SELECT first_value(name ORDER BY salary) FROM emp
  error: FIRST_VALUE is a window function

-- A row counts even if its fields are NULL.
SELECT count(DISTINCT (a, b)), count((a, b)), count(DISTINCT (a, NULL)), count(DISTINCT (a, b)) FILTER (WHERE a > 1) FROM l
SELECT active, count(DISTINCT (dept_id, boss_id)), count(DISTINCT (name, salary, salary / 3, hired, seen, active, seen::TIME, seen::TIMESTAMPTZ, seen - seen, INTERVAL (id) MONTH)) FROM emp GROUP BY active
SELECT count(DISTINCT (x, y)) FROM (VALUES (0, '0'), (NULL, '0'), (0, NULL), (NULL, NULL), (NULL, NULL)) v (x, y)

-- No keys and no aggregates.
SELECT 1 FROM l GROUP BY ()
-- DuckDB gives a row for each set only if there is an aggregate.
SELECT 1 FROM l GROUP BY GROUPING SETS ((), ())
  same as: SELECT 1 + 0 * count(*) FROM l GROUP BY GROUPING SETS ((), ())
SELECT count(*) FROM l GROUP BY GROUPING SETS ((), ())
SELECT 1 FROM (SELECT * FROM l WHERE false) HAVING true
SELECT DISTINCT 1 FROM (VALUES (1)) GROUP BY ()

-- Means and quotients of decimals are decimal. The rows are PostgreSQL's, but for the number of places.
SELECT avg(x), round(avg(x), 2), CAST(avg(x) AS DECIMAL(10, 2)), median(x), avg(DISTINCT x) = 1.275 FROM (VALUES (1.25), (1.30)) t(x)
  rows: 1.275000000000000000|1.28|1.28|1.275|true
SELECT round(avg(x) OVER (ORDER BY x ROWS 1 PRECEDING), 2), median(x) OVER (ORDER BY x) FROM (VALUES (1.25), (1.30), (1000.05)) t(x) ORDER BY x
  rows: 1.25|1.250; 1.28|1.275; 500.68|1.300
SELECT quantile_cont(x, 0.07), quantile_cont(x, 1), percentile_cont(0.25) WITHIN GROUP (ORDER BY x DESC) FROM (VALUES (-0.10), (0.20), (99999999999999.99)) t(x)
  rows: -0.058000000000000000|99999999999999.990000000000000000|50000000000000.095000000000000000
SELECT x / y = 3, x / y, x / 100, 19.99 * (1 - 15 / 100.0), 2.00 / 3, round(51 / 40, 2), trunc(0.29e0, 2) FROM (VALUES (0.30, 0.1), (0.30, 0.1)) t(x, y) LIMIT 1
  rows: true|3.000000000000000000|0.0030|16.9915|0.666666666666666667|1.28|0.29
SELECT avg(x) * avg(x), avg(x) * sum(x), sum(x) / sum(x / 3), avg(x) * count(*) + avg(x) FROM (VALUES (4000000000000.25), (5000000000000.75)) t(x)
SELECT avg(x), sum(x) / count(*), median(x) FROM (VALUES (123456789012345678901234567890), (2)) t(x)
SELECT avg(x) FROM (VALUES (123456789012345678901234567890.5)) t(x)
  error: 22003
  error: cast its argument to DOUBLE
SELECT sum(x * (1 + r / 100) * (1 + r / 100) * (1 + r / 100) * (1 + r / 100) * (1 + r / 100) * (1 + r / 100)) FROM (VALUES (4000000000000.25, 2.1234)) t(x, r)
