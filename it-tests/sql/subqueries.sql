-- Not correlated.
SELECT (SELECT max(a) FROM r), (SELECT a FROM r WHERE false), (SELECT 1)
SELECT name FROM emp WHERE salary > (SELECT avg(salary) FROM emp)
SELECT a, a IN (SELECT a FROM r), a NOT IN (SELECT a FROM r) FROM l
SELECT a, a IN (SELECT a FROM r WHERE a > 0), a NOT IN (SELECT a FROM r WHERE false) FROM l
SELECT * FROM l WHERE a NOT IN (SELECT a FROM r)
SELECT * FROM l WHERE a NOT IN (SELECT a FROM r WHERE a IS NOT NULL)
SELECT * FROM l WHERE a NOT IN (SELECT a FROM r WHERE false)
SELECT * FROM l WHERE NOT (a IN (SELECT a FROM r WHERE a > 1) AND b > 20)
SELECT * FROM l WHERE (a, b * 10) IN (SELECT a, c FROM r)
SELECT * FROM l WHERE (a, b * 10) NOT IN (SELECT a, c FROM r WHERE a > 0)
  same as: SELECT * FROM l WHERE NOT EXISTS (SELECT 1 FROM r WHERE a > 0 AND (l.a = r.a AND b * 10 = c) IS NOT FALSE)
SELECT NULL IN (SELECT a FROM r), NULL IN (SELECT a FROM r WHERE false), 1 IN (SELECT NULL), 1 IN (SELECT 1.0)
SELECT * FROM l WHERE a IN (VALUES (1), (3))
SELECT * FROM l WHERE a IN ((SELECT a FROM r))
SELECT * FROM l WHERE a IN ((SELECT min(a) FROM r), 5)
SELECT * FROM l WHERE a IN (SELECT a FROM r UNION SELECT 3)
SELECT * FROM l WHERE a IN (SELECT a FROM r ORDER BY c DESC LIMIT 3)
SELECT * FROM l WHERE a IN (WITH w AS (SELECT a FROM r) SELECT * FROM w)
SELECT * FROM emp WHERE '2016-07-15' IN (SELECT hired FROM emp)
SELECT id FROM emp WHERE name IN (SELECT 'Ada')
SELECT EXISTS (SELECT * FROM r), NOT EXISTS (SELECT * FROM r WHERE false), EXISTS (SELECT count(*) FROM r WHERE false)
SELECT a, a > ALL (SELECT a FROM r), a < ANY (SELECT a FROM r), a = SOME (SELECT a FROM r), a <> ALL (SELECT a FROM r) FROM l
SELECT a, a >= ALL (SELECT a FROM r WHERE a > 0), a <> ANY (SELECT a FROM r WHERE a = 2), a = ALL (SELECT a FROM r WHERE a = 2) FROM l
SELECT a, a > ALL (SELECT a FROM r WHERE false), a > ANY (SELECT a FROM r WHERE false) FROM l
SELECT a FROM l WHERE a > ANY (1, 2) AND a <> ALL (3, 4)
  same as: SELECT a FROM l WHERE a > 1 AND a NOT IN (3, 4)
SELECT (SELECT max(a) FROM r) IN (SELECT a FROM l)
SELECT CASE (SELECT min(a) FROM r) WHEN 0 THEN 'no' WHEN 1 THEN 'one' END
SELECT a FROM l WHERE (SELECT min(a) FROM r) BETWEEN a AND b
SELECT (SELECT a FROM r)
  error: 21000
SELECT a FROM l WHERE a = (SELECT a, c FROM r)
  error: 42000
  error: one column
SELECT a FROM l WHERE a IN (SELECT a, c FROM r)
  error: 42000
SELECT a FROM l WHERE a IN (SELECT name FROM emp)
  error: 42000

-- Correlated.
SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.a = l.a)
  plan: SEMI
SELECT * FROM l WHERE NOT EXISTS (SELECT 1 FROM r WHERE r.a = l.a)
  plan: ANTI
SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.a > l.a) OR b = 50
SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE l.a IS NULL)
SELECT * FROM l WHERE EXISTS (SELECT l.a FROM r WHERE r.a = l.a LIMIT 1)
SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.a = l.a GROUP BY r.a HAVING count(*) > 1)
SELECT * FROM l WHERE EXISTS (SELECT max(c) FROM r WHERE r.a = l.a)
SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.a = l.a UNION ALL SELECT 1 FROM dept WHERE dept_id = l.b)
SELECT * FROM l WHERE EXISTS (SELECT a FROM r WHERE r.a <= l.a EXCEPT SELECT 1)
SELECT * FROM l WHERE EXISTS (SELECT a FROM r INTERSECT SELECT l.a)
SELECT a, (SELECT count(*) FROM r WHERE r.a = l.a) FROM l
SELECT a FROM l WHERE (SELECT count(*) FROM r WHERE r.a = l.a) = 0
SELECT a, (SELECT count(*) + 1 FROM r WHERE r.a = l.a), (SELECT coalesce(sum(c), -1) FROM r WHERE r.a = l.a) FROM l
SELECT a, (SELECT count(*) FROM r WHERE r.a = l.a HAVING count(*) < 2) FROM l
SELECT a, (SELECT count(*) FROM r WHERE r.a = l.a GROUP BY r.a) FROM l
SELECT a, (SELECT count(DISTINCT c) FILTER (WHERE c > l.b) FROM r WHERE r.a <= l.a) FROM l
SELECT a, (SELECT count(*) FROM r WHERE r.a IS NOT DISTINCT FROM l.a) FROM l
SELECT a, (SELECT count(*) FROM r WHERE r.a = l.a OR l.b IS NULL) FROM l
SELECT a, (SELECT sum(c + l.b) FROM r), (SELECT max(c) + l.a FROM r), (SELECT l.a * 2), (SELECT l.a WHERE l.b > 10) FROM l
SELECT a, (SELECT string_agg(c, '-' ORDER BY c DESC) FROM r WHERE r.a = l.a) FROM l
SELECT a, (SELECT c FROM r WHERE r.a = l.a ORDER BY c DESC LIMIT 1) FROM l
SELECT a, (SELECT c FROM r WHERE r.a >= l.a ORDER BY c LIMIT 1 OFFSET 1) FROM l
SELECT a, (SELECT DISTINCT r.a FROM r WHERE r.a = l.a) FROM l
SELECT a, (SELECT c FROM r WHERE r.a = l.a) FROM l WHERE a <> 2
SELECT a, CASE WHEN a <> 2 THEN (SELECT c FROM r WHERE r.a = l.a) END FROM l
  same as: SELECT a, CASE WHEN a <> 2 THEN (SELECT max(c) FROM r WHERE r.a = l.a) END FROM l
SELECT a, (SELECT c FROM r WHERE r.a = l.a) FROM l
  error: 21000
SELECT a, (SELECT max(n) FROM (SELECT row_number() OVER (ORDER BY c) AS n FROM r WHERE r.a <= l.a)) FROM l
SELECT a, (SELECT count(*) FROM r LEFT JOIN dept ON dept_id = l.b AND r.a = l.a WHERE title IS NULL) FROM l
  same as: SELECT a, (SELECT count(*) FROM r WHERE NOT EXISTS (SELECT 1 FROM dept WHERE dept_id = l.b AND r.a = l.a)) FROM l
SELECT a, (SELECT count(*) FROM (SELECT * FROM r WHERE r.a < l.a) x FULL JOIN dept ON dept_id = x.a * 10) FROM l
  same as: SELECT a, 4 + (SELECT count(*) FROM r WHERE r.a < l.a AND c = 201) FROM l
SELECT a, b IN (SELECT c / 10 FROM r WHERE r.a = l.a), b NOT IN (SELECT c / 10 FROM r WHERE r.a >= l.a) FROM l
SELECT a, b * 10 > ALL (SELECT c FROM r WHERE r.a < l.a), b * 10 <= ANY (SELECT c FROM r WHERE r.a = l.a) FROM l
SELECT a FROM l WHERE 2 IN (SELECT count(*) FROM r WHERE r.a = l.a)
SELECT a FROM l WHERE 0 IN (SELECT count(*) FROM r WHERE r.a = l.a)
SELECT a FROM l WHERE b IN (SELECT l.a * 10 FROM r)
SELECT name FROM emp e WHERE salary = (SELECT max(salary) FROM emp WHERE dept_id = e.dept_id)
SELECT a, (SELECT count(*) FROM r WHERE c > b * 10) FROM l

-- Nested, and in each clause.
SELECT title FROM dept d WHERE EXISTS (SELECT 1 FROM emp e WHERE e.dept_id = d.dept_id AND EXISTS (SELECT 1 FROM emp s WHERE s.boss_id = e.id AND s.dept_id <> d.dept_id))
SELECT title, (SELECT max((SELECT count(*) FROM emp s WHERE s.boss_id = e.id AND s.dept_id = d.dept_id)) FROM emp e) FROM dept d
SELECT a FROM l WHERE a IN (SELECT a FROM r WHERE c > (SELECT min(b) * 10 FROM l k WHERE k.a < l.a))
SELECT a, (SELECT (SELECT (SELECT l.a + r.a)) FROM r WHERE c = 100) FROM l
SELECT * FROM dept d WHERE NOT EXISTS (SELECT 1 FROM l WHERE a < 3 AND NOT EXISTS (SELECT 1 FROM emp WHERE dept_id = d.dept_id AND id >= l.a + 2))
SELECT dept_id, count(*) FROM emp GROUP BY dept_id HAVING count(*) > (SELECT count(*) FROM dept WHERE city = 'Zürich')
SELECT dept_id FROM emp e GROUP BY dept_id HAVING sum(salary) > (SELECT budget FROM dept WHERE dept_id = e.dept_id)
SELECT dept_id FROM emp e GROUP BY dept_id HAVING EXISTS (SELECT 1 FROM dept WHERE dept_id = e.dept_id)
SELECT dept_id FROM emp GROUP BY dept_id HAVING count(*) IN (SELECT a FROM r)
SELECT dept_id FROM emp GROUP BY dept_id HAVING dept_id IN (SELECT dept_id FROM dept) AND max(id) > ALL (SELECT a FROM l WHERE a > 0)
SELECT dept_id FROM emp e GROUP BY dept_id HAVING EXISTS (SELECT 1 FROM dept WHERE budget > sum(e.salary))
  error: not supported
SELECT dept_id, (SELECT count(*) FROM l WHERE a <= count(e.id)) FROM emp e GROUP BY dept_id
  error: not supported
SELECT dept_id, count(*), (SELECT title FROM dept WHERE dept_id = e.dept_id) FROM emp e GROUP BY dept_id
SELECT boss_id, dept_id, (SELECT title FROM dept WHERE dept_id = e.dept_id) FROM emp e GROUP BY ROLLUP (boss_id, dept_id)
SELECT dept_id, (SELECT title FROM dept WHERE budget > e.salary) FROM emp e GROUP BY dept_id
  error: salary
SELECT sum((SELECT budget FROM dept WHERE dept_id = e.dept_id)), count(*) FILTER (WHERE id IN (SELECT a FROM l)) FROM emp e
SELECT sum(salary) / (SELECT sum(budget) FROM dept) FROM emp
SELECT (SELECT city FROM dept WHERE dept_id = e.dept_id) AS city, count(*) FROM emp e GROUP BY 1
SELECT (SELECT city FROM dept WHERE dept_id = e.dept_id) AS town, count(*) FROM emp e GROUP BY town
SELECT id IN (SELECT a FROM l) AS known, count(*) FROM emp GROUP BY 1
SELECT id FROM emp e ORDER BY (SELECT title FROM dept WHERE dept_id = e.dept_id), id
SELECT id, (SELECT title FROM dept WHERE dept_id = e.dept_id) AS t FROM emp e ORDER BY t DESC, id
SELECT DISTINCT (SELECT city FROM dept WHERE dept_id = e.dept_id) FROM emp e ORDER BY 1
SELECT id, rank() OVER (ORDER BY (SELECT budget FROM dept WHERE dept_id = e.dept_id)) FROM emp e
SELECT id, row_number() OVER (ORDER BY id DESC) IN (SELECT a FROM l) FROM emp
SELECT id FROM emp e QUALIFY row_number() OVER (ORDER BY id) <= (SELECT count(*) FROM dept WHERE dept_id >= e.dept_id)
SELECT * FROM l JOIN r ON l.a = r.a AND c = (SELECT max(c) FROM r k WHERE k.a = l.a)
SELECT * FROM l LEFT JOIN r ON l.a = r.a AND c = (SELECT max(c) FROM r k WHERE k.a = l.a)
  same as: SELECT l.*, r.* FROM (SELECT *, (SELECT max(c) FROM r k WHERE k.a = l.a) m FROM l) x(a, b, m) LEFT JOIN r ON x.a = r.a AND c = m, LATERAL (SELECT x.a, x.b) l
SELECT * FROM l LEFT JOIN r ON l.a = r.a AND r.a IN (SELECT dept_id / 10 FROM dept)
  same as: SELECT * FROM l LEFT JOIN r ON l.a = r.a AND r.a <= 4
SELECT * FROM l LEFT JOIN r ON EXISTS (SELECT 1 FROM emp WHERE id = l.a AND boss_id = r.a)
  error: one of its sides
SELECT * FROM l JOIN r ON EXISTS (SELECT 1 FROM emp WHERE id = l.a AND boss_id = r.a)
SELECT * FROM (VALUES (1, (SELECT max(a) FROM l)), (2, 3)) v
SELECT a, (WITH w AS (SELECT c FROM r WHERE r.a = l.a) SELECT max(x.c) + min(y.c) FROM w x, w y) FROM l
SELECT a, (SELECT sum(v) FROM (VALUES (l.a), (l.b)) x (v)) FROM l

-- LATERAL.
SELECT * FROM l, LATERAL (SELECT c FROM r WHERE r.a = l.a) x
SELECT * FROM l CROSS JOIN LATERAL (SELECT l.a + l.b AS s) x
SELECT * FROM l LEFT JOIN LATERAL (SELECT c FROM r WHERE r.a = l.a ORDER BY c DESC LIMIT 1) x ON true
SELECT * FROM l LEFT JOIN LATERAL (SELECT c FROM r WHERE r.a >= l.a) x ON c > 300
  same as: SELECT l.*, c FROM l LEFT JOIN r ON r.a >= l.a AND c > 300
SELECT * FROM l JOIN LATERAL (SELECT count(*) AS n FROM r WHERE r.a = l.a) x ON n < l.a
SELECT * FROM l, LATERAL (SELECT a + 1 AS p) x, LATERAL (SELECT p * b AS q) y
SELECT * FROM l, dept, LATERAL (SELECT c FROM r WHERE r.a = l.a AND c = dept_id * 10) x
SELECT * FROM l, LATERAL (SELECT c FROM r WHERE EXISTS (SELECT 1 FROM emp WHERE id = l.a AND boss_id = r.a)) x
SELECT * FROM l, LATERAL (SELECT * FROM r, LATERAL (SELECT l.b + r.c AS s) y WHERE r.a = l.a) x
SELECT * FROM l, LATERAL (SELECT l.a AS v UNION ALL SELECT l.b) x
SELECT * FROM l, LATERAL (VALUES (l.a), (l.b)) x (v)
SELECT * FROM l, LATERAL (SELECT 1 AS one) x
SELECT a, (SELECT max(s) FROM r, LATERAL (SELECT r.c + l.b AS s) x) FROM l
SELECT * FROM l CROSS APPLY (SELECT c FROM r WHERE r.a = l.a) x
  same as: SELECT l.*, c FROM l JOIN r USING (a)
SELECT * FROM l OUTER APPLY (SELECT c FROM r WHERE r.a = l.a) x
  same as: SELECT l.*, c FROM l LEFT JOIN r USING (a)
SELECT * FROM l RIGHT JOIN LATERAL (SELECT c FROM r WHERE r.a = l.a) x ON true
  error: LATERAL

-- A subquery may name all columns of an outer table, and is the same however it is spelled.
SELECT x.* FROM l, LATERAL (SELECT l.*) x WHERE EXISTS (SELECT l.* FROM r WHERE r.a = l.a)
SELECT (select max(c) from r where r.a=l.a), count(*) FROM l GROUP BY (SELECT max(c) FROM r WHERE r.a = l.a)
  same as: SELECT (SELECT max(c) FROM r WHERE r.a = l.a), count(*) FROM l GROUP BY 1
SELECT y FROM l, LATERAL (SELECT a + 1 AS x), LATERAL (SELECT x * b AS y)
  no plan: Join
