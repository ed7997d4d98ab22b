-- Names and labels.
SELECT ID, Emp.NAME, "salary", "HIRED" FROM EMP WHERE id = 1
  labels: id|name|salary|hired
SELECT id AS "My Id", name Who, id  +  1, upper( name ), 1, 'x' FROM emp
  labels: My Id|Who|id  +  1|upper( name )|1|'x'
SELECT "Order ID", date, year, value, user, count, "unit price", order, group, top, rows, left, exclude FROM "Order Items"
  same as: FROM "Order Items"
SELECT user, sum(count) count, max(date) date FROM "order items" WHERE year = 2024 GROUP BY user ORDER BY user
  same as: SELECT "user", sum(count), max(date) FROM "order items" WHERE year = 2024 GROUP BY 1 ORDER BY 1
SELECT top FROM "Order Items"
SELECT top - 1, top top FROM "Order Items"
  same as: SELECT top - 1, top FROM "Order Items"
SELECT `Order ID`, `i`.`Unit Price` AS `a``b"` FROM `Order Items` `i`
  same as: SELECT "Order ID", "Unit Price" FROM "Order Items"
  labels: Order ID|a`b"
SELECT [Order ID], i.[Unit Price] FROM [Order Items] AS i
  same as: SELECT "Order ID", "Unit Price" FROM "Order Items"
SELECT public.emp.id, "public"."emp"."name" FROM "public"."emp"
  same as: SELECT id, name FROM emp
SELECT public.emp.* FROM public.emp
  same as: FROM emp
SELECT x, y FROM l AS t (x, y)
SELECT id AS 'quoted' FROM emp
  labels: quoted
SELECT 1 AS order, 2 AS "select", 3 AS 名前
  labels: order|select|名前
SELECT id, id, id AS x, name AS x FROM emp
  labels: id|id|x|x
SELECT * FROM (SELECT l.a, r.a FROM l, r) t
SELECT * FROM (SELECT * FROM l, r) t
SELECT * FROM (SELECT a + 1, a + 1, count(*) FROM l GROUP BY a)
SELECT emp.* FROM 'emp.csv'
  same as: FROM emp
SELECT emp.id FROM emp.csv
  same as: SELECT id FROM emp
SELECT _line, id FROM emp WHERE _line = 3
  rows: 3|2
SELECT *, _file FROM l WHERE _line = 2
  rows: 1|10|l.csv

-- The select list.
SELECT * EXCLUDE (seen, Hired) FROM emp
SELECT * EXCLUDE name FROM emp
SELECT * EXCEPT (seen) FROM emp
  same as: SELECT * EXCLUDE (seen) FROM emp
SELECT l.* EXCLUDE (a), r.* FROM l, r
SELECT * EXCLUDE (r.a) FROM l, r
SELECT * EXCLUDE (a) FROM l JOIN r USING (a)
SELECT * EXCLUDE (nme) FROM emp
  error: nme
SELECT * REPLACE (a + 1 AS a) FROM l
  error: REPLACE is not supported
SELECT salary * 12 AS yearly FROM emp WHERE yearly > 60000
SELECT id + 1 AS id FROM emp WHERE id = 1
SELECT id + 1 AS next, next * 2 AS twice, twice + next FROM emp WHERE twice > 10
SELECT dept_id, sum(salary) AS total, total / count(*) AS mean FROM emp GROUP BY dept_id
SELECT id % 2 AS odd, rank() OVER (PARTITION BY odd ORDER BY id) FROM emp
SELECT a, (SELECT max(c) AS b FROM r WHERE c > b * 10) FROM l
  same as: SELECT a, (SELECT max(c) FROM r WHERE c > l.b * 10) FROM l
SELECT x + 1 AS x FROM emp
  error: There is no column x
SELECT count(*) AS n FROM emp WHERE n > 1
  error: WHERE
SELECT 1 WHERE 1 = 0
SELECT 1 AS x WHERE 1 = 1 GROUP BY 1
SELECT *
  error: 42

-- Order and limits.
SELECT a FROM l ORDER BY a
SELECT a FROM l ORDER BY a DESC
SELECT a, b FROM l ORDER BY a NULLS FIRST, b DESC NULLS FIRST
SELECT name FROM emp ORDER BY salary DESC, id
SELECT -id AS id FROM emp ORDER BY id
SELECT -id AS id FROM emp ORDER BY emp.id
SELECT -id AS x FROM emp ORDER BY abs(x)
SELECT -id AS id FROM emp ORDER BY id + 0
SELECT id, id FROM emp ORDER BY id DESC, id, 1
SELECT *, id FROM emp ORDER BY id DESC
SELECT e.name, b.name FROM emp e JOIN emp b ON e.boss_id = b.id ORDER BY b.name, e.name
SELECT b, a FROM l ORDER BY ALL
SELECT * FROM l ORDER BY ALL DESC NULLS FIRST
SELECT a FROM l UNION SELECT a FROM r ORDER BY ALL DESC
SELECT id FROM emp ORDER BY NULL, 'x', id DESC
  same as: SELECT id FROM emp ORDER BY id DESC
SELECT id FROM emp ORDER BY 2
  error: 42000
SELECT DISTINCT dept_id FROM emp ORDER BY salary
  error: 42000
SELECT id FROM (SELECT id FROM emp ORDER BY id DESC) LIMIT 2
  rows: 10; 9
SELECT id FROM emp LIMIT 2 OFFSET 1
  rows: 2; 3
SELECT id FROM emp LIMIT 1, 2
  rows: 2; 3
SELECT id FROM emp OFFSET 1 LIMIT 2
  rows: 2; 3
SELECT id FROM emp OFFSET 1 ROW FETCH NEXT 2 ROWS ONLY
  rows: 2; 3
SELECT id FROM emp FETCH FIRST ROW ONLY
  rows: 1
SELECT id FROM emp {limit 2 offset 1}
  rows: 2; 3
SELECT id FROM emp ORDER BY id OFFSET 8
SELECT id FROM emp LIMIT ALL
SELECT id FROM emp LIMIT 0
SELECT id FROM emp LIMIT 9223372036854775807 OFFSET 3
  same as: SELECT id FROM emp OFFSET 3
SELECT id FROM emp ORDER BY id LIMIT 3000000000
SELECT * FROM (SELECT id FROM emp ORDER BY id LIMIT 5 OFFSET 2) WHERE id > 3 LIMIT 2 OFFSET 1
(SELECT id FROM emp ORDER BY id LIMIT 5) ORDER BY id DESC LIMIT 2
  rows: 5; 4
(SELECT id FROM emp ORDER BY id DESC) LIMIT 2
  rows: 10; 9
(SELECT id FROM emp LIMIT 2) LIMIT 5
  rows: 1; 2
SELECT TOP 2 id FROM emp ORDER BY id DESC
  rows: 10; 9
SELECT DISTINCT TOP (2) dept_id FROM emp ORDER BY 1
  rows: 10; 20
SELECT (SELECT TOP 1 c FROM r WHERE r.a = l.a ORDER BY c DESC) FROM l
  same as: SELECT (SELECT max(c) FROM r WHERE r.a = l.a) FROM l
SELECT TOP 1 * FROM l UNION ALL SELECT TOP 1 * FROM r
  rows: 1|10; 1|100
SELECT TOP 10 PERCENT id FROM emp
  error: PERCENT is not supported
SELECT id FROM emp ORDER BY id FETCH FIRST 2 ROWS WITH TIES
  error: WITH TIES is not supported
SELECT id FROM emp LIMIT -1
  error: LIMIT
SELECT id FROM emp LIMIT 1.5
  error: LIMIT

-- Expressions.
SELECT 1 + 2 * 3, -2 - -3, 7 / 2, 7 % 4, +1, 2147483647 + 1.0, 1e3, .5, 5., 0.10, 9223372036854775808, -9223372036854775808
SELECT 0.1234567890123456789012345678901234567, 12345678901234567890123456789012345678
SELECT 123456789012345678901234567890123456789012345 > 1e44, 0.1234567890123456789012345678901234567890123 < 1
SELECT 1e400
  error: out of range
SELECT 9223372036854775807 + 1
  error: 22003
SELECT id / 0 FROM emp
  error: 22012
SELECT id FROM emp WHERE id <> 1 AND 10 / (id - 1) > 2
SELECT * FROM (SELECT 10 / (id - 1) AS x FROM emp WHERE id > 1) WHERE x > 2
SELECT 'it''s', '東京😀', N'national', 'a' || 1 || true, 'a' || NULL, '', 'back\slash'
SELECT E'a\tb', U&'\00e9'
  same as: SELECT 'a' || chr(9) || 'b', 'é'
SELECT a != 1, a <> 1, a == 1, a IS NULL FROM l
  same as: SELECT a <> 1, a <> 1, a = 1, a IS NULL FROM l
SELECT active IS TRUE, active IS NOT FALSE, active IS UNKNOWN, NOT active, active = 1, active = 'true', NOT NOT active, NOT id = 1 FROM emp
SELECT a IN (1, NULL), a NOT IN (1, 2), a IN (b / 10), (a, b) IN ((1, 10), (2, 20)) IS TRUE, a IN ('1', 2.0) FROM l
SELECT a NOT BETWEEN 2 AND 3, a BETWEEN SYMMETRIC 3 AND 2, (a, b) < (2, 20) IS TRUE FROM l WHERE b > 0 AND a > 0
  same as: SELECT a NOT BETWEEN 2 AND 3, a BETWEEN 2 AND 3, a < 2 FROM l WHERE b > 0 AND a > 0
SELECT name LIKE '%a', name NOT ILIKE 'é%', name LIKE 'O!_%' ESCAPE '!', name SIMILAR TO '(A|B)[a-z]*' FROM emp
SELECT CASE a WHEN 1 THEN 'one' WHEN 2 THEN 'three' END, CASE WHEN a > 2 THEN 1.5 ELSE a END, CASE WHEN NULL THEN 1 END, CASE WHEN a = 1 THEN NULL END FROM l
SELECT coalesce(NULL, a, 0), nullif(a, 1), ifnull(a, -1), if(a > 1, 'y', 'n'), greatest(a, 2), least(a, b, NULL) FROM l
SELECT CAST(salary AS INTEGER), salary::DOUBLE PRECISION, id::text, CAST('12' AS BIGINT), TRY_CAST(name AS INT), CAST(id AS DECIMAL(5, 2)), CAST(NULL AS DATE), -id::VARCHAR::INT FROM emp
SELECT CAST(name AS VARCHAR(2)), CAST(name AS CHAR(10)), CAST(seen AS TIMESTAMP(3)), CAST(seen AS TIME)::TEXT, CAST(active AS INT) FROM emp
  same as: SELECT left(name, 2), name, seen, seen::TIME::TEXT, active::INT FROM emp
SELECT CAST(name AS INT) FROM emp
  error: 22018
  error: 'Ada'
SELECT CAST(id AS BLOB) FROM emp
  error: There is no type BLOB
SELECT substring(name FROM 2 FOR 2), substring(name FOR 2), substr(name, 2), position('a' IN name), trim(BOTH 'A' FROM name), trim(LEADING FROM '  x'), trim('  x '), left(name, 1), right(name, 1) FROM emp
SELECT overlay(name PLACING '*' FROM 2 FOR 1) FROM emp
  same as: SELECT left(name, 1) || '*' || substr(name, 3) FROM emp
SELECT DATE '2024-02-29' + 1, hired + INTERVAL '1' MONTH, hired - INTERVAL 2 DAY, seen + INTERVAL '1 day 2 hours', seen + INTERVAL (id) HOUR, hired + id * INTERVAL '1' DAY, DATE '2024-01-01' - hired FROM emp
SELECT seen + INTERVAL '1:30' HOUR TO MINUTE, seen - INTERVAL '1-6' YEAR TO MONTH, seen + INTERVAL '1.5' SECOND, seen + INTERVAL '2' WEEK, seen + INTERVAL '1' QUARTER, seen + INTERVAL '-400' DAY, seen + INTERVAL '0.000001' SECOND FROM emp
  same as: SELECT seen + INTERVAL 90 MINUTE, seen - INTERVAL 18 MONTH, seen + INTERVAL 1500 MILLISECOND, seen + INTERVAL 14 DAY, seen + INTERVAL 3 MONTH, seen - INTERVAL 400 DAY, seen + INTERVAL 1 MICROSECOND FROM emp
SELECT seen + INTERVAL 5 MILLISECOND, seen - INTERVAL '1 year 2 months' FROM emp
SELECT extract(year FROM hired), extract(DOW FROM hired), extract('month' FROM seen), date_part('hour', seen), date_trunc('week', seen), datediff('day', hired, seen), extract(epoch FROM seen - hired) FROM emp
SELECT floor(seen TO month), ceil(seen TO day), dateadd(day, 1, seen), timestampdiff(HOUR, hired, seen) FROM emp WHERE id = 1
  rows: 2024-05-01 00:00:00|2024-05-02 00:00:00|2024-05-02 08:30:00|80384
SELECT date_trunc('month', date), datediff('day', date, DATE '2025-01-01'), strftime(date, '%Y') FROM "Order Items"
SELECT id FROM emp WHERE hired > '2019-01-31' AND seen < '2024-05-01' AND salary > '100'
SELECT TIME '12:30:00' < TIME '13:00', TIMESTAMP '2024-01-01 10:00:00.123456', TIMESTAMP WITH TIME ZONE '2024-01-01 10:00:00+02' = TIMESTAMPTZ '2024-01-01 08:00:00Z'
SELECT current_date = CAST(localtimestamp AS DATE), now() = current_timestamp, current_date() > DATE '2020-01-01', current_time IS NULL, current_timestamp(3) IS NULL
  rows: true|true|true|false|false
SELECT DATE '2024-02-30'
  error: '2024-02-30'
SELECT /* a */ 1 /*+ hint */ -- b
SELECT 1;;
  rows: 1

-- JDBC's escapes.
SELECT {d '2024-01-02'}, {ts '2024-01-02 03:04:05'}, {t '03:04:05'} < TIME '04:00:00'
  same as: SELECT DATE '2024-01-02', TIMESTAMP '2024-01-02 03:04:05', true
SELECT {fn ucase(name)}, {fn concat(name, {fn lcase('X')})}, {fn locate('a', name)}, {fn log(id)}, {fn ifnull(boss_id, 0)} FROM emp
  same as: SELECT upper(name), name || 'x', strpos(name, 'a'), ln(id), coalesce(boss_id, 0) FROM emp
SELECT {fn convert(id, SQL_VARCHAR)}, {fn timestampadd(SQL_TSI_DAY, 1, seen)}, {fn timestampdiff(SQL_TSI_YEAR, hired, seen)}, {fn dayofweek(hired)}, {fn curdate()} > hired, {fn truncate(salary, 0)} FROM emp WHERE id = 2
  rows: 2|2024-05-02 09:45:10|7|6|true|6500
SELECT count(*) FROM emp WHERE name || '%' LIKE '%$%' {escape '$'}
  rows: 10
{call refresh()}
  error: 42

-- What BI tools send.
SELECT * FROM (SELECT * FROM emp) SPARK_GEN_SUBQ_0 WHERE 1=0
SELECT "id","name" FROM emp WHERE ("salary" IS NOT NULL) AND ("salary" > 5000.00) AND (("name" LIKE 'A%' ESCAPE '\') OR (NOT ("id" IN (1,2))))
SELECT 1 FROM emp
SELECT "emp"."dept_id" AS "dept_id", SUM(1) AS "cnt:emp:ok", SUM("emp"."salary") AS "sum:salary:ok" FROM "emp" "emp" GROUP BY 1 HAVING (COUNT(1) > 0)
SELECT CAST(TRUNC(EXTRACT(YEAR FROM "emp"."hired")) AS INTEGER) AS "yr:hired:ok", (CASE WHEN SUM(id) = 0 THEN NULL ELSE CAST(SUM(salary) AS DOUBLE PRECISION) / SUM(id) END) FROM emp GROUP BY 1
select "_"."name", "_"."id" as "C1" from (select "rows"."name" as "name", "rows"."id" as "id" from emp "rows") "_" where "_"."id" <> 2 and not "_"."name" is null order by "_"."name" limit 1000001
select "$Table"."id" as "id" from emp "$Table" order by case when "$Table"."salary" is null then 0 else 1 end, "id" limit 4096
SELECT DATE_TRUNC('week', CAST((seen + INTERVAL '1 day') AS timestamp)) + INTERVAL '-1 day' AS "seen", COUNT(*) AS "count" FROM emp GROUP BY DATE_TRUNC('week', CAST((seen + INTERVAL '1 day') AS timestamp)) + INTERVAL '-1 day' ORDER BY DATE_TRUNC('week', CAST((seen + INTERVAL '1 day') AS timestamp)) + INTERVAL '-1 day' ASC
SELECT TRUE AS "_" FROM emp WHERE 1 <> 1 LIMIT 0
SELECT e.* FROM emp AS e ORDER BY e.name DESC

-- Refusals that name their cause.
SELECT nme FROM emp
  error: 42S22 Line 1, column 8
  error: Did you mean name?
SELECT e.salry FROM emp e
  error: Did you mean salary?
SELECT id FROM emp ORDER BY hird
  error: Did you mean hired?
SELECT "Adda" FROM emp WHERE name = "Ada"
  error: 42S22
SELECT id FROM emp WHERE name = "Ada"
  error: single quotes
SELECT * FROM empp
  error: 42S02 Line 1, column 15
  error: Did you mean emp?
SELECT emp.id FROM emp e
  error: 42S02
SELECT * FROM nowhere.emp
  error: There is no schema nowhere
SELECT uper(name) FROM emp
  error: 42883 Line 1, column 8
  error: Did you mean UPPER?
SELECT upper(name, 1) FROM emp
  error: UPPER(text)
SELECT name + 1 FROM emp
  error: CAST
SELECT id FROM emp WHERE id
  error: 42000
SELECT id FROM emp WHERE
  error: 42601
SELECT id FORM emp
  error: 42601 Line 1, column 16
SELECT 'open
  error: unclosed quote
SELECT (1
  error: 42601
SELECT 1)
  error: 42601
SELECT
  error: 42601
;
  error: 42601
SELECT 1; SELECT 2
  error: Only one statement
SELECT * FROM emp, emp
  error: 42000
INSERT INTO emp VALUES (1)
  error: 25006
WITH w AS (SELECT 1) DELETE FROM emp
  error: 25006
SELECT * INTO copy FROM emp
  error: 25006
CREATE TABLE t (a INT)
  error: 25006
SELECT * FROM emp FOR UPDATE
  error: FOR UPDATE
SELECT ARRAY[1, 2]
  error: ARRAY is not supported
SELECT (1, 2)
  error: ROW
SELECT (a, b) FROM l GROUP BY a, b
  error: ROW
SELECT x'00'
  error: BINARY
SELECT * FROM unnest(1)
  error: not supported
SELECT * FROM read_csv('emp.csv')
  error: not supported
SELECT * FROM emp TABLESAMPLE SYSTEM (10)
  error: TABLESAMPLE is not supported
SELECT * FROM l PIVOT (sum(b) FOR a IN (1, 2))
  error: PIVOT is not supported
SELECT name FROM emp ORDER BY name COLLATE NOCASE
  error: COLLATE is not supported
SELECT id & 1 FROM emp
  error: & is not supported
SELECT id ^ 2 FROM emp
  error: ^ is not supported
SELECT (name).x FROM emp
  error: 42
SELECT emp.name.x FROM emp
  error: 42
SELECT emp FROM emp
  error: 42S22
SELECT public.upper(name) FROM emp
  error: 42
SELECT :name
  error: ?
SELECT upper(x => 1)
  error: 42

-- Words of other dialects, as syntax and as names.
SELECT a ISNULL, b NOTNULL FROM l
WITH ties AS (SELECT 1 AS fetch, 2 AS rows, 3 AS isnull) SELECT fetch, rows, isnull FROM ties
  rows: 1|2|3
SELECT name IS DISTINCT FROM 'a.csv', 2 * replace('1x', 'x', '')::INT, '[a] `b`' FROM emp

-- Keys that order nothing.
SELECT a, count(*) FROM l GROUP BY a ORDER BY NULL
  same as: SELECT a, count(*) FROM l GROUP BY a
SELECT id FROM emp ORDER BY ? LIMIT 2
  with: int 1
  rows: 1; 2

-- Operators of other databases.
SELECT 'FY' || id + 1, id - 1 || '/' || id * 2, 'a' || -id, (id || '0')::INT + 1 FROM emp
SELECT id + 1 || 'a' || id * 2 - 1 || id - 2 || (id) % 2 + 1 || ('b' || id + 1), (id + 1) * 2 || (id) - (1 - id) FROM emp
SELECT ('a' || id) + 1 FROM emp
  error: Cannot apply +
SELECT 1 + (id + 1 || 'a') FROM emp
  error: Cannot apply +
SELECT name || 'x' LIKE '%a' || 'x', name || 'x' NOT LIKE 'A' || '%' ESCAPE '!', name || '' BETWEEN 'B' || 'a' AND 'D' || 'z', name || 'x' IN ('Adax'), name || 'x' = 'Ada' || 'x', name || NULL IS NULL FROM emp
SELECT name ~ '^[A-C]', name !~ 'a', name ~* 'A' || '$', name !~* '^[a-c]', name REGEXP 'r.', name NOT RLIKE 'o$', '~ //' FROM emp
  same as: SELECT regexp_matches(name, '^[A-C]'), NOT regexp_matches(name, 'a'), regexp_matches(name, 'a$'), NOT regexp_matches(name, '^[A-C]'), regexp_matches(name, 'r.'), NOT regexp_matches(name, 'o$'), '~ //' FROM emp
SELECT a regexp, b rlike, a % 2 div FROM l
  labels: regexp|rlike|div
SELECT a <=> b / 10, a <=> NULL FROM l
  same as: SELECT a IS NOT DISTINCT FROM b / 10, a IS NULL FROM l
  labels: a <=> b / 10|a <=> NULL
SELECT group_concat(name SEPARATOR '; '), group_concat(DISTINCT dept_id ORDER BY dept_id DESC SEPARATOR '+') FROM emp
  same as: SELECT string_agg(name, '; '), '50+30+20+10' FROM emp
SELECT CAST(salary AS SIGNED INTEGER) FROM emp
  same as: SELECT salary::BIGINT FROM emp

-- What would be misread.
SELECT 7 // 2
  error: DIV(a, b)
SELECT id DIV 2 FROM emp
  error: DIV(a, b)
SELECT id << 2 FROM emp
  error: << is not supported
SELECT 1_000
  error: Syntax error at 1_000. A number has only digits
SELECT id FROM emp WHERE 1 < id <= 5
  error: cannot be chained
SELECT id FROM emp WHERE active = salary > 5000
  error: cannot be chained
SELECT id FROM emp WHERE active IS DISTINCT FROM id > 2
  error: cannot be chained
SELECT (1 < id) < (id < 5), CASE WHEN id < 2 THEN id < 3 ELSE id > 4 END, id > 1 AND id < 5 FROM emp
SELECT id, name, FROM emp
SELECT id FROM emp WHERE count(*) > 1
  error: Test it in HAVING
SELECT id FROM emp WHERE row_number() OVER () = 1
  error: Test it in QUALIFY
SELECT id FROM emp WHERE dept_id IN (SELECT * FROM dept)
  error: one column for each value
SELECT * FROM range(1, 3)
  error: Table functions other than GENERATE_SERIES are not supported

-- Long chains, which must not reach across a clause or a BETWEEN.
SELECT a = 0 OR a = 2 OR a = 4 OR a = 6 OR a = 8 OR a = 10 OR a = 12 OR a = 14 OR a = 16 OR a = 18 OR a = 20 OR a = 22, CASE WHEN b <> 0 AND b <> 20 AND b <> 40 AND b <> 60 AND b <> 80 AND b <> 100 AND b <> 120 AND b <> 140 AND b <> 160 AND b <> 180 AND b <> 200 AND b <> 220 THEN a = 1 AND b > 0 ELSE a = 2 AND b > 0 END FROM l WHERE a NOT BETWEEN 4 AND 20 AND a NOT BETWEEN 5 AND 20 AND a NOT BETWEEN 6 AND 20 AND a NOT BETWEEN 7 AND 20 AND a NOT BETWEEN 8 AND 20 AND a NOT BETWEEN 9 AND 20 AND a NOT BETWEEN 10 AND 20 AND a NOT BETWEEN 11 AND 20 AND a NOT BETWEEN 12 AND 20 AND a NOT BETWEEN 13 AND 20 AND a NOT BETWEEN 14 AND 20 AND a NOT BETWEEN 15 AND 20 OR b = 40 ORDER BY a = 1 OR b = 2
SELECT id FROM emp WHERE name LIKE 'A%' AND NOT id = 0 OR id IS NOT DISTINCT FROM 1 AND active OR (SELECT id = 2) AND id BETWEEN 3 AND 6 OR name LIKE 'A%' AND NOT id = 3 OR id IS NOT DISTINCT FROM 4 AND active OR (SELECT id = 5) AND id BETWEEN 3 AND 6 OR name LIKE 'A%' AND NOT id = 6 OR id IS NOT DISTINCT FROM 7 AND active OR (SELECT id = 8) AND id BETWEEN 3 AND 6 OR name LIKE 'A%' AND NOT id = 9 OR id IS NOT DISTINCT FROM 10 AND active OR (SELECT id = 11) AND id BETWEEN 3 AND 6
SELECT a FROM l WHERE a = 0 OR a = 1 OR a = 2 OR a = 3 OR a = 4 OR a = 5 OR a = 6 OR a = 7 OR a = OR a = 9 OR a = 10 OR a = 11 OR a = 12 OR a = 13 OR a = 14 OR a = 15 OR a = 16 OR a = 17 OR a = 18 OR a = 19 OR a = 20 OR a = 21 OR a = 22 OR a = 23 OR a = 24 OR a = 25 OR a = 26 OR a = 27 OR a = 28 OR a = 29
  error: Syntax error at OR

SELECT * FROM doubtful WHERE amount > 1
  error: CAST or TRY_CAST.
SELECT abs(amount) FROM doubtful
  error: CAST or TRY_CAST.
