SELECT id, row_number() OVER (ORDER BY salary DESC, id), rank() OVER (ORDER BY salary), dense_rank() OVER (ORDER BY salary DESC NULLS FIRST) FROM emp
SELECT id, percent_rank() OVER w, cume_dist() OVER w, ntile(3) OVER (ORDER BY id) FROM emp WINDOW w AS (PARTITION BY dept_id ORDER BY salary)
SELECT id, row_number() OVER (), rank() OVER (), count(*) OVER (), sum(salary) OVER () FROM emp
SELECT id, row_number() OVER (PARTITION BY dept_id) > 0, rank() OVER (PARTITION BY 1 ORDER BY NULL), row_number() OVER (ORDER BY (SELECT NULL)) > 0 FROM emp
SELECT id, rank() OVER (ORDER BY 1), rank() OVER (ORDER BY id % 2, id % 2 DESC, id) FROM emp
SELECT id, lag(name) OVER w, lead(name, 2) OVER w, lag(salary, 1, 0) OVER w, lead(id, -1) OVER w, lag(id, 0) OVER w FROM emp WINDOW w AS (ORDER BY id)
SELECT id, lag(hired, 1, '2000-01-01') OVER (ORDER BY id), lag(name, 1, NULL) OVER (ORDER BY id), lag(id, boss_id, -id) OVER (ORDER BY id) FROM emp WHERE id > 1
SELECT id, lag(salary) IGNORE NULLS OVER w, last_value(active IGNORE NULLS) OVER w, first_value(boss_id) RESPECT NULLS OVER w FROM emp WINDOW w AS (ORDER BY id)
  same as: SELECT id, lag(salary IGNORE NULLS) OVER w, last_value(active IGNORE NULLS) OVER w, first_value(boss_id) OVER w FROM emp WINDOW w AS (ORDER BY id)
SELECT id, first_value(name) OVER w, last_value(name) OVER w, nth_value(name, 2) OVER w FROM emp WINDOW w AS (PARTITION BY dept_id ORDER BY id)
SELECT id, sum(salary) OVER (ORDER BY hired), avg(salary) OVER (PARTITION BY dept_id), max(name) OVER (ORDER BY id), count(salary) OVER (ORDER BY id) FROM emp
SELECT id, sum(salary) OVER (PARTITION BY id), salary / sum(salary) OVER (PARTITION BY dept_id), stddev(id) OVER (ORDER BY id) FROM emp
SELECT id, count(DISTINCT dept_id) OVER (ORDER BY id), median(id) OVER (PARTITION BY dept_id), string_agg(name, '-') OVER (ORDER BY id) FROM emp
SELECT id, count(*) FILTER (WHERE active) OVER (ORDER BY id), sum(id) FILTER (WHERE salary > 5000) OVER () FROM emp
SELECT id, percentile_cont(0.25) WITHIN GROUP (ORDER BY id) OVER (PARTITION BY dept_id) FROM emp
  same as: SELECT id, quantile_cont(id, 0.25) OVER (PARTITION BY dept_id) FROM emp
SELECT id, sum(id) OVER (w ORDER BY id), sum(id) OVER (v ROWS 1 PRECEDING) FROM emp WINDOW w AS (PARTITION BY dept_id), v AS (w ORDER BY id DESC)
  same as: SELECT id, sum(id) OVER (PARTITION BY dept_id ORDER BY id), sum(id) OVER (PARTITION BY dept_id ORDER BY id DESC ROWS 1 PRECEDING) FROM emp
SELECT dept_id, sum(salary), sum(sum(salary)) OVER (ORDER BY dept_id), rank() OVER (ORDER BY count(*) DESC) FROM emp GROUP BY dept_id
SELECT dept_id, count(*) OVER (), lag(max(id)) OVER w FROM emp GROUP BY dept_id HAVING count(*) > 1 WINDOW w AS (ORDER BY min(id))
SELECT count(*), sum(count(*)) OVER () FROM emp
SELECT DISTINCT dept_id, count(*) OVER (PARTITION BY dept_id) FROM emp
SELECT id FROM emp ORDER BY rank() OVER (ORDER BY salary), id
SELECT id, count(*) OVER () FROM emp ORDER BY id LIMIT 2
SELECT count(*) OVER () FROM emp LIMIT 2
SELECT n, sum(n) OVER (ORDER BY n) FROM (SELECT row_number() OVER (ORDER BY id) AS n FROM emp)
SELECT * FROM (SELECT id, dept_id, row_number() OVER (PARTITION BY dept_id ORDER BY id) AS n FROM emp) WHERE id > 3 AND dept_id = 20
  plan: Scan emp...dept_id = 20
  no plan: Scan emp...id > 3

-- Frames.
SELECT id, sum(id) OVER (ORDER BY id ROWS 2 PRECEDING), sum(id) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING), sum(id) OVER (ORDER BY id ROWS CURRENT ROW) FROM emp
SELECT id, count(*) OVER w, sum(id) OVER w, first_value(id) OVER w FROM emp WINDOW w AS (ORDER BY id ROWS BETWEEN 3 PRECEDING AND 2 PRECEDING)
SELECT id, count(*) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 2 PRECEDING), sum(id) OVER (ORDER BY id ROWS BETWEEN 0 PRECEDING AND 0 FOLLOWING) FROM emp
SELECT id, sum(id) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW), sum(id) OVER (RANGE BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING), sum(id) OVER (RANGE UNBOUNDED PRECEDING) FROM emp
SELECT id, sum(id) OVER (ORDER BY dept_id, active RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM emp
SELECT id, sum(id) OVER (ORDER BY name RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) FROM emp
SELECT id, sum(id) OVER (ORDER BY dept_id RANGE BETWEEN 10 PRECEDING AND 10 FOLLOWING), sum(id) OVER (ORDER BY dept_id DESC RANGE 10 PRECEDING) FROM emp
SELECT id, sum(id) OVER (ORDER BY salary DESC NULLS FIRST RANGE BETWEEN 0.5 FOLLOWING AND 2600.50 FOLLOWING), count(*) OVER (ORDER BY salary NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND 300 PRECEDING) FROM emp
SELECT id, count(*) OVER (ORDER BY hired RANGE BETWEEN INTERVAL '2' YEAR PRECEDING AND CURRENT ROW), count(*) OVER (ORDER BY seen DESC RANGE BETWEEN INTERVAL 2 DAYS PRECEDING AND INTERVAL '1' HOUR FOLLOWING) FROM emp
SELECT id, count(*) OVER (ORDER BY hired RANGE BETWEEN INTERVAL '600 days' PRECEDING AND CURRENT ROW) FROM emp
SELECT id, count(*) OVER (ORDER BY hired RANGE 600 PRECEDING) FROM emp
SELECT id, sum(id) OVER (ORDER BY dept_id GROUPS BETWEEN 1 PRECEDING AND CURRENT ROW), sum(id) OVER (ORDER BY active DESC, dept_id GROUPS BETWEEN 1 FOLLOWING AND 2 FOLLOWING), sum(id) OVER (ORDER BY city GROUPS 1 PRECEDING) FROM emp LEFT JOIN dept USING (dept_id)
SELECT id, rank() OVER (ORDER BY dept_id ROWS 1 PRECEDING), lag(id) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) FROM emp
SELECT sum(id) OVER (ORDER BY id ROWS 1 PRECEDING EXCLUDE CURRENT ROW) FROM emp
  error: EXCLUDE
SELECT sum(id) OVER (ORDER BY id ROWS -1 PRECEDING) FROM emp
  error: negative
SELECT sum(id) OVER (ORDER BY id RANGE -1 PRECEDING) FROM emp
  error: offset
SELECT sum(id) OVER (ORDER BY name RANGE 1 PRECEDING) FROM emp
  error: 42000
SELECT sum(id) OVER (ORDER BY id, name RANGE 1 PRECEDING) FROM emp
  error: 42000
SELECT sum(id) OVER (RANGE 1 PRECEDING) FROM emp
  error: 42000
SELECT sum(id) OVER (ORDER BY id ROWS BETWEEN UNBOUNDED FOLLOWING AND CURRENT ROW) FROM emp
  error: 42000
SELECT rank() FROM emp
  error: OVER
SELECT id FROM emp WHERE rank() OVER (ORDER BY id) = 1
  error: WHERE
SELECT sum(rank() OVER (ORDER BY id)) FROM emp
  error: 42000
SELECT sum(rank() OVER (ORDER BY id)) OVER () FROM emp
  error: 42000
SELECT upper(name) OVER () FROM emp
  error: no aggregate or window function UPPER
SELECT sum(id) OVER w FROM emp
  error: 42000

-- QUALIFY and DISTINCT ON.
SELECT name FROM emp QUALIFY row_number() OVER (PARTITION BY dept_id ORDER BY salary DESC, id) = 1
SELECT name, rank() OVER (ORDER BY salary DESC) AS place FROM emp QUALIFY place <= 3 AND id > 1 ORDER BY place, name
SELECT * FROM emp WHERE id > 2 QUALIFY salary > avg(salary) OVER (PARTITION BY dept_id) ORDER BY id LIMIT 2
SELECT dept_id, count(*) AS n FROM emp GROUP BY dept_id QUALIFY rank() OVER (ORDER BY n DESC) = 1
SELECT dept_id FROM emp GROUP BY dept_id QUALIFY rank() OVER (ORDER BY sum(salary) DESC) <= 2 ORDER BY max(id)
SELECT DISTINCT active FROM emp QUALIFY count(*) OVER (PARTITION BY dept_id) > 2
SELECT id FROM emp WINDOW w AS (ORDER BY id) QUALIFY lag(dept_id) OVER w = dept_id
SELECT DISTINCT ON (dept_id) dept_id, name FROM emp ORDER BY dept_id, salary DESC, id
SELECT DISTINCT ON (active, year(hired) > 2018) name AS who, id FROM emp ORDER BY 2 DESC
SELECT DISTINCT ON (d) dept_id AS d, name FROM emp ORDER BY d, name DESC LIMIT 3
SELECT DISTINCT ON (1) * FROM l ORDER BY 1, 2
SELECT DISTINCT ON (a) a FROM l
SELECT DISTINCT ON (count(*)) count(*), a FROM l GROUP BY a ORDER BY 1, a
