-- Views.
CREATE VIEW paid AS SELECT id, name, salary * 12 AS yearly FROM emp WHERE salary IS NOT NULL
SELECT * FROM paid WHERE id > 8
  same as: SELECT id, name, salary * 12 FROM emp WHERE id > 8
  plan: Scan emp...id > 8
CREATE VIEW top_paid (who, amount) AS SELECT name, yearly FROM paid ORDER BY yearly DESC LIMIT 2
SELECT t.who, paid.id FROM top_paid t JOIN public.paid ON who = name
  rows: Ada|1; Farah|6
WITH emp AS (SELECT 1) SELECT count(*) FROM paid
  rows: 9
SELECT (SELECT count(*) FROM paid WHERE id < a) FROM l WHERE a = 3
  rows: 2
SHOW TABLES
  rows: dept; doubtful; emp; l; Order Items; paid; r; top_paid
SELECT table_name, view_definition FROM information_schema.views WHERE table_name = 'top_paid'
  rows: top_paid|SELECT name, yearly FROM paid ORDER BY yearly DESC LIMIT 2
CREATE VIEW paid AS SELECT 1
  error: CREATE OR REPLACE VIEW
CREATE VIEW IF NOT EXISTS paid AS SELECT 1
CREATE OR REPLACE VIEW paid AS SELECT who AS name, amount AS yearly FROM top_paid
  error: itself
CREATE OR REPLACE TEMP VIEW paid AS SELECT 'x' AS name, 1 AS yearly
SELECT * FROM top_paid
  rows: x|1
CREATE VIEW emp AS SELECT 1
  error: There is a table emp
CREATE VIEW broken AS SELECT nme FROM emp
  error: Did you mean name?
CREATE VIEW totals AS SELECT count(*), 1 + 1 FROM l
SELECT * FROM totals
  rows: 8|2
  labels: count(*)|1 + 1
DROP VIEW totals
DROP VIEW paid
SELECT * FROM top_paid
  error: There is no table paid
DROP VIEW paid
  error: 42S02
DROP VIEW IF EXISTS paid
DROP VIEW top_paid
DROP TABLE emp
  error: 25006

-- Descriptions.
DESCRIBE dept
  rows: dept_id|BIGINT; title|VARCHAR; city|VARCHAR; budget|BIGINT
DESC public."l"
  rows: a|BIGINT; b|BIGINT
DESCRIBE SELECT hired, seen, active, id / 2 AS half FROM emp
  rows: hired|DATE; seen|TIMESTAMP; active|BOOLEAN; half|DOUBLE
DESCRIBE dpt
  error: Did you mean dept?
SUMMARIZE dept
  rows: dept_id|BIGINT|4|0|4|10|40|25.0; title|VARCHAR|4|0|4|Legal|Support|NULL; city|VARCHAR|4|1|2|Zürich|東京|NULL; budget|BIGINT|4|1|3|1500|20000|10166.66...
SUMMARIZE SELECT a FROM l WHERE false
  rows: a|BIGINT|0|0|0|NULL|NULL|NULL
SHOW SCHEMAS
  rows: ...public...
SHOW TABLES FROM information_schema
  rows: columns; schemata; tables; views
SELECT table_name, table_type FROM information_schema.tables WHERE table_schema = 'public' AND table_name LIKE 'd%'
  rows: dept|BASE TABLE; doubtful|BASE TABLE
SELECT column_name, ordinal_position, data_type FROM INFORMATION_SCHEMA.COLUMNS WHERE table_name = 'l'
  rows: a|1|BIGINT; b|2|BIGINT
SELECT count(*) FROM information_schema.schemata s JOIN information_schema.tables t ON table_schema = schema_name WHERE schema_name = 'public'
  rows: 6
EXPLAIN ANALYZE SELECT a, count(*) FROM l WHERE b > 10 GROUP BY a
  rows: ...Aggregate...rows=4...Scan l...bytes...
EXPLAIN INSERT INTO l VALUES (1)
  error: 25006

-- What reaches the scan.
SELECT name FROM emp WHERE salary > 5000
  plan: Scan emp...name...salary > 5000
  no plan: Filter
  no plan: hired
SELECT id FROM emp WHERE (name IN ('Ada', 'Ivo') OR name LIKE 'B%' OR NOT hired BETWEEN '2016-01-01' AND '2020-01-01') AND seen IS NOT NULL AND id <> boss_id
  no plan: Filter
SELECT id FROM emp LIMIT 3
  plan: Scan emp...limit=3
SELECT id FROM emp ORDER BY salary, id LIMIT 3
  plan: Top
  no plan: Sort
SELECT * FROM (SELECT id + 1 AS x FROM emp) WHERE x > 5
  no plan: Filter
SELECT name, title FROM emp e JOIN dept d ON e.dept_id = d.dept_id WHERE city = 'Zürich' AND salary > 4000 AND e.dept_id < 25
  plan: Scan emp...salary > 4000
  plan: Scan dept...dept_id < 25
  no plan: Filter
SELECT name FROM emp JOIN dept USING (dept_id) WHERE dept_id = 10
  plan: Scan emp...dept_id = 10
  no plan: Filter
SELECT name FROM emp e LEFT JOIN dept d ON e.dept_id = d.dept_id WHERE city = 'Zürich'
  plan: Scan dept...city = 'Zürich'
  no plan: LEFT

-- Text that looks like numbers or dates.
SELECT amount FROM doubtful ORDER BY amount LIMIT 1
  rows: 10
  warning: "missing"
  warning: line 4
SELECT max(amount) FROM doubtful
  rows: missing
  warning: nulls
SELECT min(day) FROM (SELECT day FROM doubtful UNION ALL SELECT day FROM doubtful)
  rows: 01/02/2024
  warning: dateFormat
SELECT id FROM doubtful QUALIFY rank() OVER (ORDER BY amount) = 1
  rows: 2
  warning: "missing"
SELECT sum(amount) FROM doubtful
  error: "missing"
  error: line 4
  error: TRY_CAST
SELECT avg(x) FROM (SELECT amount AS x FROM doubtful)
  error: "missing"
SELECT amount * 2 FROM doubtful
  error: "missing"
SELECT id FROM doubtful WHERE amount > 10
  error: "missing"
SELECT id FROM doubtful WHERE amount > '10'
  error: "missing"
SELECT id FROM doubtful WHERE amount IN (9, 10)
  error: "missing"
SELECT id FROM doubtful WHERE amount BETWEEN ? AND ?
  with: int 1; int 10
  error: "missing"
SELECT id FROM doubtful WHERE amount IN (?, ?)
  with: int 1; int 10
  error: "missing"
SELECT id FROM doubtful WHERE amount IN (SELECT a FROM l)
  error: "missing"
SELECT id FROM doubtful JOIN l ON amount = b
  error: "missing"
SELECT id FROM doubtful WHERE day >= DATE '2024-03-01'
  error: dateFormat
SELECT id FROM doubtful WHERE day >= '2024-03-01'
  error: dateFormat
SELECT year(day) FROM doubtful
  error: dateFormat
SELECT id FROM doubtful WHERE amount = 'missing' OR amount = '9' OR day = '03/04/2024'
  rows: 1; 2; 3
SELECT sum(TRY_CAST(amount AS INT)), max(strptime(day, '%d/%m/%Y')) FROM doubtful
  rows: 254|2024-12-11 00:00:00
SELECT count(TRY_CAST(day AS DATE)) FROM doubtful
  rows: 0
  warning: TRY_CAST does not read its spelling
SELECT column_name, column_default, character_maximum_length FROM information_schema.columns WHERE table_name = 'l'
  rows: a|NULL|NULL; b|NULL|NULL
