-- FROM first, and commas that end a list.
FROM l
FROM l WHERE a > 2 ORDER BY b DESC LIMIT 2
FROM l SELECT b + 1 WHERE a = 2
FROM l SELECT a, count(*), GROUP BY a, ORDER BY 1
SELECT (FROM l SELECT max(a)), count(*) FROM (FROM r) WHERE a IN (FROM l SELECT a)
SELECT * EXCLUDE (a,), FROM l WHERE a IN (1, 2,)
SELECT a,, b FROM l
  error: 42601 Line 1, column 10
DESCRIBE 'l.csv'
  rows: a|BIGINT; b|BIGINT
WITH "l.csv" AS (SELECT 1) SELECT count(*) FROM 'l.csv'
  rows: 8
SELECT * FROM '../syntax.sql'
  error: 42S02

-- A word is a keyword only where a production asks for it.
SELECT 1 IS DISTINCT FROM 2 WHERE true
SELECT a limit, b offset, a + b left, a - b at, a * b escape FROM l order WHERE order.a = 1
  same as: SELECT a, b, a + b, a - b, a * b FROM l WHERE a = 1
  labels: limit|offset|left|at|escape
SELECT CASE WHEN end > 1 THEN end ELSE interval END end, values, exists, any, row, over, filter FROM (SELECT 2 AS end, 3 AS interval, 4 AS values, 5 AS exists, 6 AS any, 7 AS row, 8 AS over, 9 AS filter)
  rows: 2|4|5|6|7|8|9
SELECT at.b, window.c, +div.a FROM l at JOIN r window LEFT JOIN r div ON div.c = 0 ON at.a = window.a
  same as: SELECT b, c, NULL::BIGINT FROM l JOIN r USING (a)
  labels: b|c|+div.a
SELECT ın FROM (SELECT 1 AS ın)
  rows: 1
SELECT 1 AS [a;b], 2 AS [c]]d]
  rows: 1|2
  labels: a;b|c]d
SELECT in FROM l
  error: IN is a reserved word; as a name, write "in"
SELECT “a” FROM l
  error: Quotes must be straight
SELECT "INTERVAL OF"(3, 'DAY')
  error: 42883
  error: INTERVAL OF
SELECT a['INT'] FROM l
  error: subscript is not supported
SELECT CAST(a, 'INT') FROM l
  error: Expected AS

-- Parentheses around queries, expressions and joins.
SELECT ((SELECT 1) + 2), ((SELECT 1) UNION (SELECT 1)), (((SELECT a FROM l ORDER BY a LIMIT 1)))
SELECT a FROM l WHERE a IN ((SELECT 1) UNION SELECT 2) OR a IN ((SELECT c / 100 FROM r))
SELECT * FROM ((SELECT a FROM l) EXCEPT (SELECT a FROM r)) x, ((SELECT 1) y CROSS JOIN (SELECT 2) z)
SELECT j.b, j.c FROM (l JOIN r USING (a)) j
(SELECT TOP 2 id FROM emp) ORDER BY id DESC
  rows: 2; 1

-- Precedence.
SELECT -a::TEXT::INT * 2 + 1 || 'x', NOT a = 1 IS NULL, a BETWEEN 1 AND 2 = true, a = 1 OR b = 20 AND a = 3, - - a FROM l
SELECT NULL IS DISTINCT FROM NULL = false
  error: cannot be chained
SELECT true = NOT false
  rows: true

-- Texts.
SELECT E'\x41\101\u00e9\'\\', U&'\+01F600\\', N'a''b'
  rows: AAé'\|😀\|a'b
SELECT 'a' 'b'
  error: Join two texts with ||
SELECT b'01' FROM l
  error: 42601
SELECT U&'\zz'
  error: stands for no character

-- DBeaver writes the value of a zoned timestamp into a filter without quotes.
SELECT 2024-05-01 10:30:00.000 +0200 = TIMESTAMPTZ '2024-05-01 08:30:00Z', 2024-05-01T08:30Z < 2024-05-01T08:30:00.5-01:00, 2024-05-01
  rows: true|true|2018
