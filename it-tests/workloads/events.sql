-- A string-heavy export: 4,000,000 rows, 12 columns, with quoted commas, doubled quotes,
-- line breaks inside fields, non-ASCII text and empty cells.
-- docs/testing.md describes the format of this file.

-- duckdb
auto_type_candidates = ['BIGINT', 'DECIMAL(9,2)', 'TIMESTAMP']

-- data
CREATE MACRO pick(i, salt, n) AS CAST(hash(i, salt) % n AS BIGINT);
COPY (SELECT
  i AS id,
  'ORD-' || lpad(CAST(i AS VARCHAR), 10, '0') AS order_ref,
  TIMESTAMP '2024-01-01 00:00:00' + to_seconds(i * 7 + pick(i, 1, 7)) AS created_at,
  'C' || CAST(100000 + pick(i, 2, 200000) AS VARCHAR) AS customer,
  substr(md5(CAST(i AS VARCHAR)), 1, 6 + pick(i, 3, 8)) || '@' || ['example.com','example.org','mail.example.net'][1 + pick(i, 4, 3)] AS email,
  ['DE','FR','US','GB','JP','BR','IN','NA','NO','PL','ES','IT','CA','MX','KR','SE'][1 + pick(i, 5, 16)] AS country,
  ['Berlin','Zürich','São Paulo','Washington, D.C.','東京','San Francisco','San Fernando del Valle','Kraków','Oslo','Rio de Janeiro','Paris','Windhoek'][1 + pick(i, 6, 12)] AS city,
  ['new','paid','shipped','delivered','returned','cancelled'][1 + pick(i, 7, 6)] AS status,
  'https://shop.example.com/' || ['books','garden','toys','electronics','kitchen'][1 + pick(i, 8, 5)] || '/item-' || CAST(pick(i, 9, 500000) AS VARCHAR) AS url,
  1 + pick(i, 10, 20) AS quantity,
  CAST(pick(i, 11, 100000) / 100.0 AS DECIMAL(9,2)) AS amount,
  CASE pick(i, 12, 20) WHEN 0 THEN 'left at the door, "as asked"' WHEN 1 THEN 'ring twice' || chr(10) || 'second floor'
    WHEN 2 THEN 'refund requested after late delivery' WHEN 3 THEN 'gift wrap' WHEN 4 THEN 'call first' END AS note
FROM range(scaled(4000000)) t(i)) TO '${DIR}/events.csv';
COPY (SELECT 'C' || CAST(100000 + i AS VARCHAR) AS customer, 'Customer ' || substr(md5(CAST(i AS VARCHAR)), 1, 10) AS name,
  ['retail','wholesale','public sector','education'][1 + pick(i, 13, 4)] AS segment
FROM range(200000) t(i)) TO '${DIR}/customers.csv';

-- query count
SELECT count(*) FROM events
-- query equals-short
SELECT count(*), sum(quantity) FROM events WHERE country = 'JP'
-- query equals-long
SELECT id, email FROM events WHERE url = 'https://shop.example.com/toys/item-4242' ORDER BY id
-- query in-list
SELECT count(*) FROM events WHERE customer IN ('C100007','C123456','C150000','C175001','C199999','C200002','C222222','C250505','C277777','C299998','C111111','C133333','C144444','C155555','C166666','C188888','C211111','C233333','C244444','C255555','C266666','C288888')
-- query range
SELECT count(*), min(email), max(email) FROM events WHERE email >= 'c4' AND email < 'd2'
-- query sorted-lookup
SELECT * FROM events WHERE order_ref BETWEEN 'ORD-0003000000' AND 'ORD-0003000099' ORDER BY order_ref
-- query like-prefix
SELECT count(*) FROM events WHERE city LIKE 'San F%'
-- query like-contains
SELECT count(*), sum(amount) FROM events WHERE note LIKE '%refund%'
-- query top-n
SELECT email, id FROM events ORDER BY email, id LIMIT 100
-- query sort fetching
SELECT email, id FROM events ORDER BY email, id
-- query sort-shared-prefix
SELECT url, id FROM events WHERE status = 'paid' ORDER BY url DESC, id
-- query group-few
SELECT country, status, count(*), sum(amount), avg(quantity) FROM events GROUP BY country, status ORDER BY country, status
-- query group-many
SELECT customer, count(*) AS n, sum(quantity) AS q FROM events GROUP BY customer ORDER BY q DESC, customer LIMIT 20
-- query distinct
SELECT count(DISTINCT url) FROM events
-- query by-month
SELECT extract(year FROM created_at) AS y, extract(month FROM created_at) AS m, sum(amount * quantity) FROM events WHERE lower(city) <> 'paris' GROUP BY extract(year FROM created_at), extract(month FROM created_at) ORDER BY y, m
-- query join apart
SELECT c.segment, count(*), sum(e.amount) FROM events e JOIN customers c ON e.customer = c.customer WHERE e.status <> 'cancelled' GROUP BY c.segment ORDER BY c.segment
-- query window apart
SELECT count(*), sum(quantity) FROM (SELECT quantity, row_number() OVER (PARTITION BY customer ORDER BY id DESC) AS rn FROM events) t WHERE rn = 1
-- query fetch-all fetching
SELECT * FROM events
-- query first-page fetching
SELECT * FROM events LIMIT 200

-- lookup by-order-ref
SELECT order_ref FROM events ORDER BY hash(id) LIMIT 20000;
SELECT * FROM events WHERE order_ref = ?
-- lookup by-email
SELECT email FROM events ORDER BY hash(id, 1) LIMIT 20000;
SELECT * FROM events WHERE email = ?
