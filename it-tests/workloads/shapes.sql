-- One scan of each shape of file that could send a reader down a slow path; 100 to 200 MB each.
-- docs/testing.md describes the format of this file.

-- data
CREATE MACRO pick(i, salt, n) AS CAST(hash(i, salt) % n AS BIGINT);
CREATE MACRO fraction(i, salt) AS CAST(hash(i, salt) AS DOUBLE) / 18446744073709551616;
CREATE VIEW orders AS SELECT
  i AS id,
  DATE '2020-01-01' + CAST(pick(i, 1, 1500) AS INTEGER) AS placed,
  'C' || CAST(100000 + pick(i, 2, 200000) AS VARCHAR) AS customer,
  ['DE','FR','US','GB','JP','BR','IN','NO'][1 + pick(i, 3, 8)] AS country,
  ['Berlin','Zürich','São Paulo','Washington, D.C.','東京','San Francisco','Oslo','Paris'][1 + pick(i, 4, 8)] AS city,
  ['copper pipe','elbow joint','garden hose','brass valve'][1 + pick(i, 5, 4)] || ' model ' || substr(md5(CAST(i AS VARCHAR)), 1, 12) AS item,
  1 + pick(i, 6, 20) AS quantity,
  CAST(pick(i, 7, 100000) / 100.0 AS DECIMAL(9,2)) AS amount
FROM range(scaled(2000000)) t(i);
COPY orders TO '${DIR}/semicolons.csv' (DELIMITER ';');
COPY orders TO '${DIR}/crlf.csv' (NEW_LINE '\r\n');
COPY orders TO '${DIR}/all_quoted.csv' (FORCE_QUOTE *);
COPY orders TO '${DIR}/zipped.csv.gz';
COPY (SELECT * REPLACE (replace(city, ',', '') AS city, CASE WHEN pick(id, 8, 100) = 0 THEN 'hose 12" long' ELSE item END AS item) FROM orders)
  TO '${DIR}/stray_quotes.csv' (QUOTE '', ESCAPE '');
COPY (SELECT * REPLACE (CASE WHEN pick(id, 9, 3) > 0 THEN placed END AS placed, CASE WHEN pick(id, 10, 2) > 0 THEN quantity END AS quantity,
  CASE WHEN pick(id, 11, 5) > 0 THEN amount END AS amount) FROM orders) TO '${DIR}/gaps.csv';
COPY (SELECT *, id // 1000 AS part FROM orders) TO '${DIR}/parts' (PARTITION_BY part);
COPY (SELECT i AS id, ['review','complaint','question'][1 + pick(i, 1, 3)] AS kind,
  repeat('The parcel came on time, and the box said "fragile" on every side. ' || md5(CAST(i AS VARCHAR)) || ' was printed on its label, next to the address of the sender and a long row of stamps.' || chr(10), 5 + pick(i, 2, 12)) AS body
FROM range(scaled(75000)) t(i)) TO '${DIR}/long_text.csv';
COPY (SELECT array_to_string(list_transform(range(1000), lambda c: CASE WHEN i = 0 THEN 'c' || c ELSE CAST(pick(i, c, 10000) AS VARCHAR) END), ',')
FROM range(1 + scaled(30000)) t(i)) TO '${DIR}/wide.csv' (HEADER false, QUOTE '', ESCAPE '');
COPY (SELECT pick(i, 1, 1000) AS n FROM range(scaled(30000000)) t(i)) TO '${DIR}/one_column.csv';
COPY (SELECT i AS id, fraction(i, 1) AS a, fraction(i, 2) * 360 - 180 AS b, fraction(i, 3) * 1e-7 AS c, fraction(i, 4) * 1e6 AS d
FROM range(scaled(1800000)) t(i)) TO '${DIR}/doubles.csv';

-- query semicolon
SELECT count(*), sum(quantity), sum(amount), max(item) FROM semicolons WHERE country <> 'JP'
-- query crlf
SELECT count(*), sum(quantity), sum(amount), max(item) FROM crlf WHERE country <> 'JP'
-- query all-quoted
SELECT count(*), sum(quantity), sum(amount), max(item) FROM all_quoted WHERE country <> 'JP'
-- query stray-quotes
SELECT count(*), sum(quantity), sum(amount), max(item) FROM stray_quotes WHERE country <> 'JP'
-- query gaps
SELECT count(quantity), sum(quantity), sum(amount), max(placed) FROM gaps
-- query small-files
SELECT count(*), sum(quantity), sum(amount), max(item) FROM "parts/*/*.csv" WHERE country <> 'JP'
-- query long-text
SELECT count(*), max(id), max(body) FROM long_text WHERE kind <> 'question'
-- query wide
SELECT count(*), sum(c0), sum(c500), max(c999) FROM wide WHERE c250 < 9000
-- query one-column
SELECT count(*), sum(n) FROM one_column
-- query doubles
SELECT sum(a), min(b), avg(c), max(d) FROM doubles
-- query gzip apart
SELECT count(*), sum(quantity), sum(amount), max(item) FROM zipped WHERE country <> 'JP'
