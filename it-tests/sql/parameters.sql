-- Every Java type.
SELECT id FROM emp WHERE id IN (?, ?, ?, ?, ?, ?, ?, ?)
  with: byte 1; short 2; int 3; long 4; bigint 5; float 6; double 7; decimal 8.0
  same as: SELECT id FROM emp WHERE id <= 8
SELECT id FROM emp WHERE id > ?
  with: decimal 8.5
  rows: 9; 10
SELECT id FROM emp WHERE id = ? OR id > ?
  with: double 1.5; bigint 100000000000000000000
  rows:
SELECT id FROM emp WHERE salary = ?
  with: double 6500.5
SELECT id FROM emp WHERE salary = ?
  with: text 6500.50
SELECT id FROM emp WHERE id = ?
  with: text x
  error: 22018
SELECT id FROM emp WHERE name = ? OR name = ?
  with: text O'Neill; text ' OR 1=1 --
SELECT id FROM emp WHERE name = ?
  with: int 1
  error: 42000
SELECT id FROM emp WHERE active = ?
  with: boolean false
SELECT id FROM emp WHERE active = ?
  with: int 1
SELECT id FROM emp WHERE hired IN (?, ?, ?)
  with: date 2015-03-01; sqldate 2016-07-15; text 2019-01-31
  rows: 1; 2; 3; 4
SELECT id FROM emp WHERE hired >= ? AND seen <= ?
  with: timestamp 2015-03-01T00:00:01; date 2024-05-02
  rows: 2; 6; 7; 9
SELECT id FROM emp WHERE seen IN (?, ?, ?)
  with: timestamp 2024-05-01T09:45:10; sqltimestamp 2024-05-02 23:59:59; instant 2024-06-30T02:00+02:00
  rows: 2; 3; 5
SELECT id FROM emp WHERE CAST(seen AS TIME) = ?
  with: time 08:30
  rows: 1; 9
SELECT id FROM emp WHERE id = ?
  with: null
SELECT id FROM emp WHERE id = ?
  error: 07001

-- Every position.
SELECT ?, ?, ?, ?, ?
  with: int 1; text a; date 2024-01-02; decimal 1.50; null
  rows: 1|a|2024-01-02|1.50|NULL
SELECT ? + ?, -?, ? || ?, ? = ?, ? IS NULL, NOT ?
  with: int 1; decimal 0.5; long 3; text a; text b; int 1; long 1; null; boolean true
  rows: 1.5|-3|ab|true|true|false
SELECT id FROM emp WHERE (? IS NULL OR name = ?) AND ? AND ? < id
  with: null; null; boolean true; int 8
  rows: 9; 10
SELECT id FROM emp WHERE ?
  with: boolean true
SELECT id FROM emp WHERE id BETWEEN ? AND ? AND ? BETWEEN boss_id AND id AND ? IN (1, dept_id)
  with: int 2; int 9; int 3; int 20
SELECT id FROM emp WHERE name LIKE ? ESCAPE ? OR name LIKE '%' || ? || '%'
  with: text A%; text !; text ar
SELECT id FROM emp WHERE id > ? AND name LIKE ?
  with: int 3; text D%
  plan: Scan emp...id > 3
  plan: Scan emp...'D%'
SELECT CASE ? WHEN 1 THEN ? WHEN 2 THEN ? ELSE ? END, coalesce(boss_id, ?), CASE WHEN ? THEN id END FROM emp
  with: int 2; text a; text b; text c; int 0; boolean true
SELECT CAST(? AS DATE), ?::INT, substring(name, ?, ?), round(salary, ?), abs(?), upper(?) FROM emp WHERE id = 2
  with: text 2024-01-02; text 7; int 2; int 2; int 0; int -4; text x
  rows: 2024-01-02|7|jö|6501|4|X
SELECT hired + ?, seen + ? * INTERVAL '1' DAY, seen + INTERVAL ? HOUR, dateadd('day', ?, hired) FROM emp WHERE id = 1
  with: int 1; int 2; int 3; int 4
  rows: 2015-03-02|2024-05-03 08:30:00|2024-05-01 11:30:00|2015-03-05
SELECT sum(id * ?), count(?), sum(?), max(?), string_agg(name, ?), quantile_cont(id, ?), count(*) FILTER (WHERE id > ?) FROM emp WHERE id < 3
  with: decimal 1.5; int 1; int 2; text x; text +; double 0.5; int 1
  rows: 4.5|2|4|x|Ada+Björn|1.5|1
SELECT id % ? AS k, count(*) FROM emp GROUP BY k HAVING count(*) > ? ORDER BY k * ?
  with: int 3; int 1; int -1
  rows: 2|3; 1|4; 0|3
SELECT ?, count(*) FROM emp GROUP BY 1
  with: text all
  rows: all|10
SELECT lag(id, ?, ?) OVER (ORDER BY id), ntile(?) OVER (ORDER BY id), sum(id) OVER (ORDER BY id ROWS ? PRECEDING), sum(id) OVER (ORDER BY id RANGE BETWEEN ? PRECEDING AND ? FOLLOWING) FROM emp WHERE id < 4
  with: int 1; int 0; int 2; int 1; int 0; int 1
  rows: 0|1|1|3; 1|1|3|5; 2|2|5|3
SELECT id FROM emp QUALIFY row_number() OVER (ORDER BY id DESC) <= ?
  with: int 2
SELECT * FROM l LEFT JOIN r ON l.a = r.a AND c > ?
  with: int 200
SELECT a FROM l WHERE ? IN (SELECT c FROM r WHERE r.a = l.a) OR a > ALL (SELECT ? FROM r) OR a = (SELECT ?)
  with: int 200; int 4; int 3
  rows: 2; 2; 3; 5
SELECT a, (SELECT c FROM r WHERE r.a >= l.a ORDER BY c LIMIT ? OFFSET ?) FROM l
  with: int 1; int 1
  same as: SELECT a, (SELECT c FROM r WHERE r.a >= l.a ORDER BY c LIMIT 1 OFFSET 1) FROM l
SELECT * FROM (VALUES (?, ?), (?, 'b')) v
  with: int 1; text a; decimal 2.5
  rows: 1.0|a; 2.5|b
SELECT id FROM emp JOIN (VALUES (?), (?)) v (x) ON id = x
  with: int 1; int 2
  rows: 1; 2
WITH p AS (SELECT ? AS low, ? AS since) SELECT id + low FROM emp, p WHERE id > low AND hired > since
  with: int 7; date 2023-01-01
  rows: 17
WITH RECURSIVE t (n) AS (SELECT ? UNION ALL SELECT n + ? FROM t WHERE n < ?) SELECT * FROM t
  with: int 1; int 2; int 5
  rows: 1; 3; 5
SELECT ? UNION ALL SELECT id FROM emp WHERE id = 1
  with: long 7
  rows: 7; 1
SELECT id FROM emp ORDER BY id DESC LIMIT ? OFFSET ?
  with: int 2; long 1
  rows: 9; 8
SELECT id FROM emp LIMIT ?, ?
  with: int 1; int 2
  rows: 2; 3
SELECT id FROM emp OFFSET ? ROWS FETCH FIRST ? ROWS ONLY
  with: int 1; text 2
  rows: 2; 3
SELECT TOP (?) id, ? FROM emp
  with: int 1; text x
  rows: 1|x
SELECT id FROM emp LIMIT ?
  with: int -1
  error: LIMIT

-- Statements that make sense only with the values.
SELECT sum(CASE WHEN active THEN ? ELSE ? END) * 2, avg(coalesce(?, ?)), min(?) + 1 FROM emp
  with: decimal 1.5; int 0; null; int 4; int 5
SELECT id FROM emp WHERE seen > ? - INTERVAL '1' DAY AND hired > ? - 30 AND greatest(?, ?) > id ORDER BY id LIMIT ? OFFSET ?
  with: timestamp 2024-05-02T09:00:00; date 2016-07-20; int 3; int 10; int 2; int 1
SELECT date_trunc(?, hired), count(*) FROM emp GROUP BY date_trunc(?, hired)
  with: text year; text year
  rows: ...2016-01-01|2...
SELECT id > ?, count(*) FROM emp GROUP BY id > ? ORDER BY 1
  with: int 3; int 3
  rows: false|3; true|7
SELECT id > ?, count(*) FROM emp GROUP BY id > ?
  with: int 3; int 4
  error: must be in GROUP BY
WITH given AS (SELECT ? AS day) SELECT day + INTERVAL '1' DAY, day - hired, sum(id) OVER (ORDER BY id ROWS ? PRECEDING) FROM emp, given
  with: date 2019-01-01; int 2
SELECT hired + CAST(? AS INTERVAL) FROM emp
  with: text 2 months
SELECT sum(name) FROM emp WHERE id = ?
  with: int 1
  error: SUM cannot be applied
