-- Kinds, with repeated and NULL keys.
SELECT * FROM l JOIN r ON l.a = r.a
SELECT * FROM l LEFT JOIN r ON l.a = r.a
SELECT * FROM l RIGHT OUTER JOIN r ON l.a = r.a
SELECT * FROM l FULL JOIN r ON l.a = r.a
SELECT * FROM l CROSS JOIN r
SELECT * FROM l, r WHERE l.a = r.a
SELECT * FROM l JOIN r ON l.a IS NOT DISTINCT FROM r.a
SELECT * FROM l FULL JOIN r ON l.a IS NOT DISTINCT FROM r.a
SELECT * FROM l JOIN r ON l.a = r.a OR (l.a IS NULL AND r.a IS NULL)
  plan: HashJoin
SELECT * FROM l JOIN r ON l.a < r.a
SELECT * FROM l LEFT JOIN r ON l.a BETWEEN r.a - 1 AND r.a
SELECT * FROM l FULL JOIN r ON l.a > r.a AND r.c > 150
SELECT * FROM l LEFT JOIN r ON l.a = r.a AND l.b > 10
SELECT * FROM l LEFT JOIN r ON l.a = r.a AND r.c > 200
SELECT * FROM l RIGHT JOIN r ON l.a = r.a AND l.b > 10 AND r.c > 100
SELECT * FROM l FULL JOIN r ON l.a = r.a AND l.b > 10 AND r.c > 100
SELECT * FROM l LEFT JOIN r ON false
SELECT * FROM l FULL JOIN r ON NULL
SELECT * FROM l LEFT JOIN r ON true
SELECT * FROM l JOIN r ON 1 = 1
SELECT * FROM l JOIN r ON l.a = r.a OR l.b * 10 = r.c
SELECT * FROM l JOIN r ON l.a + 1 = r.a * 1.0
SELECT * FROM l JOIN r ON (l.a, l.b * 10) = (r.a, r.c)
SELECT e.name, b.name FROM emp e LEFT JOIN emp b ON b.id = e.boss_id
  labels: name|name
SELECT e.id, b.id FROM emp e JOIN emp b ON e.hired = CAST(b.seen AS DATE) - 3216

-- Filters above outer joins.
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE r.a IS NULL
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE r.c > 100
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE coalesce(r.c, 0) < 150
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE r.c > 100 OR l.b = 30
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE r.c IS DISTINCT FROM 100
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE NOT (r.c IS NOT NULL)
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE (r.c > 100) IS NOT TRUE
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE NOT (r.c > 100 AND l.b < 20)
SELECT * FROM l LEFT JOIN r ON l.a = r.a WHERE (r.c > 100 AND l.b < 20) IS NOT NULL
SELECT * FROM l FULL JOIN r ON l.a = r.a WHERE l.b > 10
SELECT * FROM l LEFT JOIN (SELECT a, 1 AS one, coalesce(c, 0) AS c FROM r) x ON l.a = x.a
SELECT * FROM l LEFT JOIN (SELECT a, 1 AS one FROM r) x ON l.a = x.a WHERE one IS NULL
SELECT * FROM l LEFT JOIN (SELECT a, count(*) AS n FROM r GROUP BY a) x ON l.a = x.a WHERE n IS NULL
SELECT l.a, n FROM l LEFT JOIN (SELECT a, NULL AS n FROM r) x ON l.a = x.a

-- USING and NATURAL.
SELECT * FROM l JOIN r USING (a)
  labels: a|b|c
SELECT * FROM l LEFT JOIN r USING (a)
SELECT * FROM l RIGHT JOIN r USING (a)
SELECT * FROM l FULL JOIN r USING (A)
SELECT a, l.a, r.a FROM l FULL JOIN r USING (a)
SELECT a FROM l FULL JOIN r USING (a) WHERE a > 2 ORDER BY a
SELECT a + 1, count(*) FROM l FULL JOIN r USING (a) GROUP BY a HAVING a > 1 ORDER BY a + 1
SELECT sum(a), max(c) FROM l RIGHT JOIN r USING (a)
SELECT b FROM l JOIN r USING (a) ORDER BY a, b
  same as: SELECT b FROM l JOIN r USING (a)
SELECT a, rank() OVER (ORDER BY a) FROM l FULL JOIN r USING (a)
SELECT l.*, r.* FROM l JOIN r USING (a)
SELECT * FROM l NATURAL JOIN r
SELECT * FROM l NATURAL FULL JOIN r
SELECT a FROM l NATURAL LEFT JOIN r
SELECT * FROM l NATURAL JOIN l AS k
SELECT * FROM l FULL JOIN r USING (a) FULL JOIN (VALUES (4, 'x'), (9, 'y')) v (a, d) USING (a)
SELECT a, d FROM l JOIN r USING (a) JOIN (VALUES (2, 'x'), (9, 'y')) v (a, d) USING (a)
SELECT a, title FROM l JOIN r USING (a) JOIN dept ON dept_id = a * 10
SELECT a, title FROM l JOIN r USING (a), dept WHERE dept_id = a * 10
SELECT dept_id, name, title FROM emp JOIN dept USING (dept_id)
SELECT * FROM emp JOIN dept USING (dept_id)
  same as: SELECT dept_id, emp.* EXCLUDE (dept_id), dept.* EXCLUDE (dept_id) FROM emp JOIN dept USING (dept_id)
SELECT * FROM l JOIN (VALUES (1.0), (2.5)) v (a) USING (a)
SELECT a FROM l JOIN r USING (a) WHERE EXISTS (SELECT 1 FROM dept WHERE dept_id = a * 10)
SELECT * FROM (SELECT * FROM l FULL JOIN r USING (a)) WHERE a = 4
SELECT * FROM l JOIN r USING (b)
  error: b
SELECT a FROM l JOIN r ON l.a = r.a
  error: ambiguous

-- Several tables.
SELECT e.name, d.title, b.name FROM emp e, emp b, dept d WHERE e.boss_id = b.id AND b.dept_id = d.dept_id
  no plan: NestedLoop
SELECT * FROM l LEFT JOIN (r JOIN dept ON r.a * 10 = dept_id) ON l.a = r.a
SELECT * FROM (l JOIN r ON l.a = r.a) LEFT JOIN dept ON r.a * 10 = dept_id
SELECT * FROM l LEFT JOIN r ON l.a = r.a RIGHT JOIN dept ON r.a * 10 = dept_id
SELECT * FROM l, r LEFT JOIN dept ON r.a * 10 = dept_id WHERE l.a = r.a
SELECT * FROM l, r RIGHT JOIN dept ON r.a * 10 = dept_id
SELECT * FROM {oj l LEFT OUTER JOIN r ON l.a = r.a}
  same as: SELECT * FROM l LEFT JOIN r ON l.a = r.a
SELECT * FROM l SEMI JOIN r ON l.a = r.a
  error: SEMI JOIN is not supported
SELECT * FROM l LEFT ANTI JOIN r ON l.a = r.a
  error: ANTI JOIN is not supported
SELECT * FROM l ASOF JOIN r ON l.a >= r.a
  error: ASOF JOIN is not supported

-- A condition fails only on rows that the join keeps.
SELECT t.id FROM doubtful t JOIN r ON t.id = r.a WHERE CAST(t.amount AS INT) > 9 ORDER BY 1
  rows: 2; 2; 4; 5
  plan: SCREEN(CAST(amount AS INTEGER) > 9)
SELECT t.id FROM doubtful t JOIN r ON t.id = r.a AND t.amount::INT > 100
  rows: 4
SELECT t.id, t.amount FROM r LEFT JOIN doubtful t ON t.id = r.a AND t.amount::INT > 100 WHERE r.a > 3 ORDER BY r.a
  rows: 4|200; NULL|NULL
SELECT n FROM (SELECT amount::INT AS n FROM doubtful t, r, dept WHERE t.id = r.a AND dept_id = 10 * r.a) WHERE n > 100
  rows: 200
SELECT e.id FROM dept d JOIN emp e ON e.dept_id = d.dept_id WHERE 100 / (e.dept_id - 50) < -4 ORDER BY 1
  rows: 6; 8
SELECT id FROM doubtful WHERE id IN (SELECT a FROM r) AND amount::INT > 100
  rows: 4
SELECT t.id FROM doubtful t LEFT JOIN r ON t.id = r.a WHERE coalesce(r.a, 0) > 0 AND amount::INT > 100
  rows: 4
SELECT a FROM l GROUP BY a HAVING count(b) > 1 AND 10 % (a - 2) = 0
  rows: 1
SELECT t.id FROM doubtful t JOIN l ON t.id = l.a WHERE CAST(t.amount AS INT) > 9
  error: Cannot cast 'missing'
SELECT e.id FROM emp e, doubtful t, l WHERE e.id = t.amount::INT AND t.id <> 3 AND l.a = t.id ORDER BY 1
  rows: 9; 9; 10; 10
  no plan: SCREEN

-- Joins that nest without parentheses.
SELECT e.name, d.title, b.name FROM dept d LEFT JOIN emp e JOIN emp b ON b.id = e.boss_id ON e.dept_id = d.dept_id
SELECT l.*, r.*, name, title, s.c FROM l LEFT JOIN r JOIN emp e LEFT JOIN dept d USING (dept_id) ON e.id = r.a ON l.a = r.a JOIN r s ON s.a = l.a
SELECT * FROM l FULL JOIN r JOIN emp e ON e.id = r.a JOIN dept d ON d.dept_id = e.dept_id ON l.a = r.a, dept x
SELECT * FROM l LEFT JOIN r CROSS JOIN dept d ON l.a = r.a AND d.dept_id = l.b
SELECT * FROM dept LEFT JOIN l NATURAL JOIN r ON dept_id = b
SELECT * FROM l JOIN r JOIN emp e ON e.id = l.b ON l.a = r.a
  error: Line 1, column 45

-- Calcite rewrites comparisons with NULL in WHERE and ON, even with its simplifier off.
SELECT * FROM l LEFT JOIN r ON r.a IS DISTINCT FROM NULL AND l.a IS NOT DISTINCT FROM NULL WHERE b IS DISTINCT FROM NULL
SELECT * FROM l FULL JOIN r ON l.a = NULL WHERE NOT (b <> NULL) OR NULL IS NOT DISTINCT FROM b

-- One table three times and more.
SELECT a.name, b.name, c.name FROM emp a JOIN emp b ON a.boss_id = b.id JOIN emp c ON b.boss_id = c.id
SELECT count(*), sum(a.a * b.b - c.a * d.b) FROM l a, l b, l c, l d WHERE a.b + b.b + c.b + d.b > 50
