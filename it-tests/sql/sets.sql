-- Set operations.
SELECT a FROM l UNION SELECT a FROM r
SELECT a FROM l UNION ALL SELECT a FROM r
SELECT a FROM l UNION DISTINCT SELECT a FROM r ORDER BY a DESC NULLS FIRST LIMIT 3
SELECT a FROM l INTERSECT SELECT a FROM r
SELECT a FROM l INTERSECT ALL SELECT a FROM r
SELECT a FROM l EXCEPT SELECT a FROM r
SELECT a FROM l EXCEPT ALL SELECT a FROM r
SELECT a FROM l MINUS SELECT a FROM r
  same as: SELECT a FROM l EXCEPT SELECT a FROM r
SELECT a FROM l UNION SELECT c FROM r INTERSECT SELECT 100
SELECT a FROM l EXCEPT SELECT 1 UNION ALL SELECT 2 UNION SELECT 7 UNION ALL SELECT 7
SELECT a FROM l EXCEPT (SELECT a FROM r EXCEPT SELECT 2)
(SELECT a FROM l ORDER BY a LIMIT 2) UNION ALL (SELECT c FROM r ORDER BY c DESC LIMIT 2) ORDER BY 1
SELECT id, salary FROM emp UNION ALL SELECT 1.5, 2 UNION ALL SELECT NULL, 1e3
SELECT hired FROM emp UNION SELECT seen FROM emp
SELECT NULL AS x UNION ALL SELECT hired FROM emp
SELECT NULL UNION ALL SELECT NULL UNION ALL SELECT true
SELECT 'a' UNION ALL SELECT 'abc' UNION ALL SELECT name FROM emp
SELECT 'total', count(*) FROM l UNION ALL SELECT a, b FROM l
SELECT * FROM (SELECT a AS x, 'l' AS side FROM l UNION ALL SELECT a, 'r' FROM r) WHERE x > 2 AND side = 'r'
  plan: Scan r...a > 2
SELECT count(*) FROM (SELECT a, b FROM l UNION SELECT a, c FROM r)
SELECT a FROM l UNION SELECT a FROM r ORDER BY a + 1
  same as: SELECT a FROM l UNION SELECT a FROM r ORDER BY a
SELECT a, b FROM l UNION SELECT a FROM r
  error: 42000
SELECT hired FROM emp UNION SELECT 1
  error: 42000
SELECT a FROM l UNION ALL BY NAME SELECT a FROM r
  error: BY NAME is not supported

-- VALUES.
VALUES (1, 'a'), (2, 'bcd'), (NULL, NULL)
SELECT * FROM (VALUES (1), (2.5), (1e0)) v (x)
SELECT * FROM (VALUES (1), (2.25), (-3)) v (x)
SELECT * FROM (VALUES (DATE '2024-01-01', 1 + 1), (NULL, 3)) v
SELECT x || '.' FROM (VALUES ('a'), ('abc'), ('')) v (x)
SELECT * FROM (VALUES (1), (3000000000), (123456789012345678901234567890)) v
SELECT * FROM (VALUES (true), (NULL)) v
SELECT * FROM (VALUES (NULL), (NULL)) v
VALUES (2), (1) ORDER BY 1
VALUES 1
  rows: 1

-- WITH.
WITH w AS (SELECT a, b FROM l WHERE a > 1) SELECT * FROM w
WITH w (x, y) AS (SELECT a, b FROM l), v AS (SELECT x FROM w WHERE y > 10) SELECT * FROM v JOIN w USING (x)
WITH l AS (SELECT a + 1 AS a FROM l) SELECT * FROM l
WITH w AS (SELECT 1 AS x) SELECT * FROM w, (WITH w AS (SELECT 2 AS y) SELECT * FROM w) v
WITH w AS (SELECT a FROM l) SELECT a FROM w UNION ALL SELECT a FROM w ORDER BY a LIMIT 5
WITH w AS (SELECT a FROM l ORDER BY a LIMIT 3) SELECT * FROM w ORDER BY a DESC
WITH w AS (SELECT dept_id, sum(salary) AS s FROM emp GROUP BY 1) SELECT * FROM w WHERE s = (SELECT max(s) FROM w)
WITH w AS (SELECT id, random() AS x FROM emp) SELECT count(*) FROM w p JOIN w q ON p.id = q.id AND p.x = q.x
  rows: 10
WITH w AS (SELECT id, random() AS x FROM emp) SELECT count(*) FROM w p JOIN w q ON p.x = q.x WHERE p.id < 4
  rows: 3
SELECT count(*) FROM (SELECT random() AS x FROM emp) p JOIN (SELECT random() AS x FROM emp) q ON p.x = q.x
  rows: 0
WITH w AS MATERIALIZED (SELECT a FROM l), v AS NOT MATERIALIZED (SELECT a FROM r) SELECT * FROM w, v
WITH unused AS (SELECT 1 / 0) SELECT 1
WITH w (x) AS (VALUES (1), (2)) SELECT * FROM w
WITH w AS (SELECT 1), w AS (SELECT 2) SELECT * FROM w
  error: 42000
WITH w (x, y) AS (SELECT 1) SELECT * FROM w
  error: 42000

-- Recursion.
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 100) SELECT sum(n) FROM t
WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT n + 1 FROM t WHERE n < 5) SELECT * FROM t
WITH RECURSIVE t (n) AS (VALUES (1) UNION SELECT (n * 2) % 7 FROM t) SELECT * FROM t
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) SELECT * FROM t LIMIT 3
  rows: 1; 2; 3
WITH RECURSIVE t (id, path, depth) AS (SELECT id, name, 0 FROM emp WHERE boss_id IS NULL UNION ALL SELECT e.id, path || '/' || name, depth + 1 FROM emp e JOIN t ON e.boss_id = t.id) SELECT * FROM t
WITH RECURSIVE d (day) AS (SELECT DATE '2024-02-27' UNION ALL SELECT day + 1 FROM d WHERE day < DATE '2024-03-02') SELECT day, count(id) FROM d LEFT JOIN emp ON CAST(seen AS DATE) = day GROUP BY day
WITH RECURSIVE f (p, q) AS (SELECT 0, 1 UNION ALL SELECT q, p + q FROM f WHERE q < 100) SELECT x.p, y.q FROM f x JOIN f y ON x.p = y.p
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT 10 UNION ALL SELECT n + 1 FROM t WHERE n % 10 < 3) SELECT * FROM t
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n IN (SELECT a FROM l)) SELECT * FROM t WHERE n > 1
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE EXISTS (SELECT 1 FROM l WHERE a > n)) SELECT * FROM t
WITH RECURSIVE s (m) AS (SELECT 1 UNION ALL SELECT m + 1 FROM s WHERE m < 3), t (n) AS (SELECT 1 UNION SELECT n + m FROM t, s WHERE n < 6) SELECT * FROM t
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 3) SELECT a, (SELECT count(*) FROM t WHERE n < a) FROM l
WITH RECURSIVE t (n, s) AS (SELECT 1, NULL UNION ALL SELECT n + 1, 'x' FROM t WHERE n < 3) SELECT * FROM t
  rows: 1|NULL; 2|x; 3|x
WITH RECURSIVE t (x) AS (SELECT 1 UNION ALL SELECT x * 1.5 FROM t WHERE x < 3) SELECT CAST(x AS DOUBLE) FROM t
  rows: 1.0; 1.5; 2.25; 3.375
WITH RECURSIVE plain AS (SELECT a FROM l) SELECT * FROM plain
WITH RECURSIVE t (n) AS (SELECT n FROM t) SELECT * FROM t
  error: must have the form
WITH RECURSIVE t (n) AS (SELECT n FROM t UNION ALL SELECT 1) SELECT * FROM t
  error: 42000
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL (WITH RECURSIVE s (m) AS (SELECT 1 UNION ALL SELECT m + 1 FROM s, t WHERE m < n) SELECT m FROM s WHERE false)) SELECT * FROM t
  error: not supported
WITH t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 5) SELECT * FROM t
  error: There is no table t

-- ORDER BY after a set operation may repeat the first select list.
SELECT a, sum(b) FROM l GROUP BY a UNION ALL SELECT 0, sum(b) FROM l ORDER BY sum(b) DESC, l.a
  error: There is no table or alias l
SELECT l.a, sum(b) FROM l GROUP BY a UNION ALL SELECT 0, sum(b) FROM l ORDER BY sum(b) DESC, l.a

-- Series.
SELECT * FROM generate_series(1, 3)
  labels: generate_series
SELECT * FROM generate_series(10, 1, -4) a (x), generate_series(-1, 6, 3) b (y)
SELECT (SELECT count(*) FROM generate_series(3, 1)), (SELECT count(*) FROM generate_series(1, 3, -1)), (SELECT count(*) FROM generate_series(1, NULL)), (SELECT count(*) FROM generate_series(2, 2))
SELECT n FROM generate_series(1, 3, 0) n
  same as: SELECT 1 WHERE false
SELECT n, n.n FROM generate_series(1, 2) AS n
  rows: 1|1; 2|2
SELECT * FROM generate_series(DATE '2024-01-31', DATE '2024-06-30', INTERVAL '1' MONTH)
SELECT * FROM generate_series(TIMESTAMP '2024-01-02 00:00:00', TIMESTAMP '2024-01-01 00:00:00', INTERVAL '-7 hours')
SELECT day::DATE FROM generate_series('2024-02-28', '2024-03-01', '1 day') AS day
  rows: 2024-02-28; 2024-02-29; 2024-03-01
SELECT count(*) FROM generate_series(current_date - 6, current_date, INTERVAL 1 DAY)
SELECT y, count(id) FROM emp RIGHT JOIN generate_series((SELECT min(year(hired)) FROM emp), (SELECT max(year(hired)) FROM emp)) g (y) ON year(hired) = y GROUP BY y
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + i FROM t, generate_series(1, 2) g (i) WHERE n < 4) SELECT * FROM t
SELECT * FROM generate_series(?, ?)
  with: int 2; int 3
  rows: 2; 3
SELECT count(*) FROM generate_series(?, ?, INTERVAL 1 DAY)
  with: date 2024-01-01; date 2024-12-31
  rows: 366
SELECT * FROM generate_series(DATE '2024-01-01', DATE '2024-01-03')
  error: two dates or timestamps and an interval
SELECT * FROM generate_series(1, 2, 0.5)
  error: two integers
SELECT * FROM l, LATERAL generate_series(1, l.a)
  error: GENERATE_SERIES cannot take a column
SELECT generate_series(1, 2)
  error: in FROM
