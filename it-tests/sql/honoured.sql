-- Whatever is accepted is honoured, or else refused by name.
SELECT d.dept_id, count(e.*), count(d.*), count(*) FROM dept d LEFT JOIN emp e USING (dept_id) GROUP BY 1
  same as: SELECT d.dept_id, count(e.id), count(d.dept_id), count(*) FROM dept d LEFT JOIN emp e USING (dept_id) GROUP BY 1
SELECT count(x.*), count(y.*), count(z.*), count(DISTINCT x.*) FROM (VALUES (NULL::INT), (NULL), (1)) x (a) FULL JOIN (VALUES (1), (2)) y (a) ON x.a = y.a LEFT JOIN (SELECT 1 AS a) z ON z.a = y.a
  rows: 3|2|1|2
SELECT l.b, count(r.*) OVER (PARTITION BY l.b) FROM l LEFT JOIN r ON l.a = r.a
  same as: SELECT l.b, count(r.a) OVER (PARTITION BY l.b) FROM l LEFT JOIN r ON l.a = r.a
SELECT count(nowhere.*) FROM l
  error: There is no table or alias nowhere
SELECT count(DISTINCT *) FROM l
  error: COUNT(DISTINCT *) is not supported
SELECT id FROM emp WHERE name = ANY ('{Ada, "O''Ne\ill" ,NULL}') OR id = ANY ('{2,3}') OR id = ANY ('{}')
  same as: SELECT id FROM emp WHERE name IN ('Ada', 'O''Neill') OR id IN (2, 3)
SELECT 1 <> ALL ('{2,NULL}'), 1 <> ALL ('{}'), 'NULL' = ANY ('{"NULL"}'), 'a,b' = ANY ('{"a,b"}')
  rows: NULL|true|true|true
SELECT id FROM emp WHERE name = ANY ('Ada')
  error: a text is a list such as
SELECT id FROM emp WHERE name = ANY ('{{a},{b}}')
  error: a text is a list such as
SELECT id FROM emp WHERE name <> ALL (?)
  with: text {Ada}
  error: ALL of an array is not supported
SELECT id FROM emp WHERE name LIKE ANY ('A%', 'B%')
  error: ANY before patterns is not supported
SELECT id FROM emp WHERE id > ALL (3, 8) OR id = ANY (1, 2)
  rows: 1; 2; 9; 10
SELECT CAST('Zürich' AS VARCHAR(2)), CAST(12345 AS CHAR(3)), CAST('abc' AS CHAR), CAST('abc' AS VARCHAR(MAX))
  rows: Zü|123|abc|abc
SELECT '2024-12-31 23:59:59.678'::TIMESTAMP(0), '2024-01-01 10:00:00.12345'::TIMESTAMP(4), '23:59:59.9'::TIME(0), '10:00:00.123456'::TIME(9)
  rows: 2025-01-01 00:00:00|2024-01-01 10:00:00.1235|23:59:59|10:00:00.123456
SELECT extract(microsecond FROM current_timestamp(0)) % 1000000, extract(microsecond FROM localtimestamp(3)) % 1000
  rows: 0|0
SELECT TRY_CAST(127 AS TINYINT), TRY_CAST(128 AS TINYINT), TRY_CAST('-32768' AS SMALLINT), TRY_CAST(32768 AS SMALLINT)
  same as: SELECT 127, NULL::INT, -32768, NULL::INT
SELECT CAST(id * 100 AS TINYINT) FROM emp
  error: 22003
SELECT CAST(1 AS INT(11))
  error: There is no type INT(11)
SELECT CAST('1' AS INTERVAL DAY)
  error: There is no type INTERVAL DAY
SELECT CAST(id || ' months' AS INTERVAL YEAR TO MONTH), '26 hours'::INTERVAL DAY TO SECOND FROM emp WHERE id = 2
  rows: 2 months|1 day 02:00:00
SELECT current_date(3)
  error: CURRENT_DATE takes no arguments
SELECT now(1, 2)
  error: NOW takes only
SELECT sum(a) IGNORE NULLS OVER () FROM l
  error: IGNORE NULLS for SUM is not supported
SELECT first(a RESPECT NULLS) FROM l
  error: RESPECT NULLS for FIRST is not supported
SELECT lag(DISTINCT a) OVER () FROM l
  error: DISTINCT for LAG is not supported
SELECT abs(a ORDER BY b) FROM l
  error: ABS is neither
SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY a, b) FROM l
  error: must have one key
SELECT * FROM l NATURAL JOIN r ON true
  error: 42601
SELECT * FROM l JOIN r USING (a, a)
  error: twice
SELECT l.* EXCLUDE (r.c) FROM l, r
  error: EXCLUDE names c
SELECT a, count(*) FROM l GROUP BY DISTINCT ROLLUP (a), ROLLUP (a)
  same as: SELECT a, count(*) FROM l GROUP BY ROLLUP (a)
SELECT a, count(*) FROM l GROUP BY ROLLUP (a), ROLLUP (a)
SELECT 5 AS k, k + 1, count(*) FROM l GROUP BY ROLLUP (k) HAVING k IS NULL
  rows: NULL|NULL|8
SELECT quantile_disc(id, 0.25 ORDER BY id DESC), CASE min(id) WHEN 2, 1 THEN 'low' END, (1, (2, 3)) = (1, (2, 3)) FROM emp
  rows: 8|low|true
SELECT count(DISTINCT) FROM l
  error: 42601
SELECT count(+*) FROM l
  error: * can stand only
SELECT a FROM l ORDER BY a {}
  error: 42601
SELECT id FROM emp ORDER BY id LIMIT (1 + 1)
  rows: 1; 2
SELECT id FROM emp LIMIT (id)
  error: LIMIT takes a constant
SELECT DISTINCT ON (dept_id) id FROM emp QUALIFY row_number() OVER (ORDER BY id) > 2 ORDER BY dept_id, id
SELECT {fn USER()}, {fn DATABASE()}, current_schema(), {fn LENGTH('ab  ')}
  rows: |public|public|2
SELECT {fn TIMESTAMPADD(SQL_TSI_FRAC_SECOND, 1500000000, {ts '2024-01-01 00:00:00'})}, {fn TIMESTAMPDIFF(SQL_TSI_FRAC_SECOND, {ts '2024-01-01 00:00:00'}, {ts '2024-01-01 00:00:00.25'})}
  rows: 2024-01-01 00:00:01.5|250000000

-- An operand is computed once for a row, however its operator is written out. Each bound is 20 standard deviations away.
CREATE VIEW many AS SELECT n FROM generate_series(1, 10000) n
SELECT count(*) BETWEEN 1200 AND 2800 FROM many WHERE random() BETWEEN 0.4 AND 0.6
  rows: true
SELECT count(*) BETWEEN 1200 AND 2800 FROM many WHERE random() BETWEEN 0.4 AND (SELECT 0.6)
  rows: true
SELECT count(*) BETWEEN 1200 AND 2800 FROM many a JOIN many b ON a.n = b.n AND random() BETWEEN 0.4 AND 0.6
  rows: true
SELECT count(b.n) BETWEEN 1200 AND 2800 FROM many a LEFT JOIN many b ON a.n = b.n AND random() BETWEEN 0.4 AND 0.6
  rows: true
SELECT count(*) FROM many WHERE CASE floor(random() * 2) WHEN 0 THEN 'a' WHEN 1 THEN 'b' END IS NULL
  rows: 0
SELECT count(*) FROM many WHERE floor(random() * 2) NOT IN (n - n, 1) OR nullif(floor(random() * 2), 0) = 0 OR (floor(random() * 2), 0) > (1, 0)
  rows: 0
SELECT count(*) FROM many m WHERE 1 IN (SELECT r FROM (SELECT floor(random() * 2) AS r FROM many WHERE n = m.n) WHERE r <> 1)
  rows: 0
SELECT count(*), count(DISTINCT k) FROM (SELECT floor(random() * 3) AS k FROM many GROUP BY 1)
  rows: 3|3
SELECT count(*) FROM (SELECT DISTINCT ON (1) floor(random() * 30) AS k FROM many) GROUP BY k HAVING count(*) > 1
  rows:
SELECT count(e.id) BETWEEN 4000 AND 6000, count(*) FROM many LEFT JOIN emp e ON e.id = 1 AND random() < 0.5
  rows: true|10000
SELECT count(DISTINCT r), count(DISTINCT (SELECT random() + id * 0)) FROM emp, LATERAL (SELECT id AS k, random() AS r)
  rows: 10|10
CREATE VIEW one AS SELECT n, random() AS r FROM many
CREATE VIEW two AS SELECT n, random() AS r FROM many
SELECT count(*) FROM one JOIN two USING (n) WHERE one.r = two.r
  rows: 0
SELECT count(*) FROM one a JOIN one b USING (n) WHERE a.r = b.r
  rows: 0
WITH once AS (SELECT n, random() AS r FROM many) SELECT count(*) FROM once a JOIN once b USING (n) WHERE a.r = b.r AND a.n > 5000
  rows: 5000

-- What can fail sees only the rows that the joins keep.
CREATE VIEW t (id, parent, x, word) AS VALUES (1, 1, 1.25, '1'), (2, 1, 1.30, '2'), (3, 9, -1.00, 'three')
SELECT id FROM (SELECT a.id, a.x FROM t a JOIN t b ON a.parent = b.id) WHERE ln(x) > 0 AND sqrt(x) > 1
  rows: 1; 2
SELECT a.id FROM t a, t c, t b WHERE a.id = c.id AND a.parent = b.id AND ln(a.x) < c.x ORDER BY 1
  rows: 1; 2
SELECT a.id FROM t a JOIN t b ON a.parent = b.id WHERE a.word::INT = a.id ORDER BY 1
  rows: 1; 2
SELECT a.id FROM t a JOIN t b ON a.parent = b.id WHERE a.parent * 4611686018427387904 > 0 ORDER BY 1
  rows: 1; 2
SELECT id FROM t WHERE id IN (SELECT id FROM t WHERE x > 0) AND ln(x) > 0
  rows: 1; 2
SELECT x FROM (SELECT x FROM t EXCEPT SELECT -1) WHERE ln(x) > 0 ORDER BY 1
  rows: 1.25; 1.30
SELECT id FROM t b WHERE EXISTS (SELECT 1 FROM t a WHERE a.parent = b.id AND ln(a.x) > 0)
  rows: 1
SELECT (SELECT count(ln(a.x)) FROM t a WHERE a.parent = b.id) FROM t b ORDER BY id
  rows: 2; 0; 0
SELECT a.id FROM (SELECT id, parent, ln(x) AS k FROM t WHERE id > 0) a JOIN t b ON a.parent = b.id WHERE k > 0 ORDER BY 1
  rows: 1; 2
SELECT b.id, n, m FROM t b LEFT JOIN (SELECT id, parent, word::INT AS n, coalesce(word::INT, 0) AS m FROM t) a ON a.parent = b.id ORDER BY 1, 2
  rows: 1|1|1; 1|2|2; 2|NULL|NULL; 3|NULL|NULL
SELECT a.id FROM t a JOIN t b ON a.id = b.id WHERE ln(a.x) > 0
  error: 22023
SELECT count(*) FROM emp a JOIN emp b ON a.dept_id = b.dept_id AND a.id + 1 = b.id
  no plan: +...+

-- Numbers stay numbers in a set operation and in VALUES.
SELECT max(v) FROM (SELECT id AS v FROM emp UNION ALL SELECT name FROM emp)
  error: Column 1 of UNION cannot mix BIGINT with name (VARCHAR) without a cast; convert one with CAST
SELECT amount FROM doubtful EXCEPT SELECT a FROM l
  error: "missing"
SELECT name FROM emp UNION SELECT 'x' UNION SELECT 1
  error: CAST
SELECT max(v) FROM (SELECT 9 AS v UNION ALL SELECT '100')
  rows: 100
SELECT max(v), min(d) FROM (VALUES (9, DATE '2024-01-02'), ('100', '2024-01-01')) x (v, d)
  rows: 100|2024-01-01
VALUES (9), ('many')
  error: Column 1 of VALUES cannot mix
SELECT id FROM emp WHERE id > 8 UNION ALL SELECT 'Total' ORDER BY 1
  rows: 10; 9; Total
  warning: a label, such as 'Total'
SELECT a FROM l UNION ALL SELECT DISTINCT 'Total' FROM l UNION ALL (SELECT 'T' UNION SELECT 'U')
SELECT max(d) + 1 FROM (SELECT hired AS d FROM emp UNION ALL VALUES ('2030-01-01'), ('2030-01-02'))
  rows: 2030-01-03
VALUES (NULL), (NULL) UNION ALL SELECT title FROM dept
WITH RECURSIVE chain (n, previous) AS (SELECT 1, NULL UNION ALL SELECT n + 1, coalesce(previous, 0) + n FROM chain WHERE n < 4) FROM chain
  rows: 1|NULL; 2|1; 3|3; 4|6
