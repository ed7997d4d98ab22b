-- Hashes, sounds and the rarer functions of numbers.
SELECT md5(name), sha1(name), sha256(name), md5(NULL) FROM emp
SELECT asinh(id), acosh(id), atanh(id / 20), factorial(id::INT) FROM emp
SELECT sec(id), csc(id) FROM emp
  same as: SELECT 1 / cos(id), 1 / sin(id) FROM emp
SELECT crc32('123456789'), soundex('Robert'), difference('Robert', 'Rupert'), find_in_set('b', 'a,b'), substring_index('a.b.c', '.', 2), substring_index('a.b.c', '.', -1)
  rows: 3421780262|R163|4|2|a.b|c
SELECT factorial(21)
  error: 22003
SELECT factorial(-1)
  error: 22023
SELECT acosh(0)
  error: 22023
SELECT soundex('Émile')
  error: 22023
SELECT md5('a', 'b')
  error: expected MD5(text)

-- Intervals.
SELECT (seen - hired)::VARCHAR, (hired - seen)::VARCHAR FROM emp
SELECT INTERVAL '3' DAY, INTERVAL '1 day 0.5 seconds', INTERVAL '90' MINUTE, INTERVAL '0' DAY, INTERVAL '14' MONTH, INTERVAL '-1' YEAR, INTERVAL '0' MONTH
  rows: 3 days|1 day 00:00:00.5|01:30:00|00:00:00|1 year 2 months|-1 year|0 months
SELECT seen + INTERVAL '1 month 2 days', seen - INTERVAL '1 year 3 days 01:30', seen + INTERVAL '1 mon', seen + INTERVAL '5 min', seen + INTERVAL '1.5 years', seen - INTERVAL '-01:30:00.25' FROM emp
SELECT seen - -INTERVAL '1 month 2 days' FROM emp
  error: both months and shorter units
SELECT seen + INTERVAL '3 fortnights' FROM emp
  error: Write an interval as
SELECT seen - '1 day'::interval, hired + CAST('3 months' AS INTERVAL), seen + (id || ' days')::interval, TRY_CAST(name AS INTERVAL) IS NULL, (seen - hired)::VARCHAR::INTERVAL = seen - hired FROM emp
SELECT (id || ' months')::interval FROM emp
  error: Cannot cast '1 months'
SELECT id, seen + '1 month', seen + INTERVAL id DAY FROM emp WHERE seen - hired > '1000 days'
  same as: SELECT id, seen + INTERVAL 1 MONTH, seen + INTERVAL (id) DAY FROM emp WHERE seen - hired > INTERVAL '1000 days'
SELECT avg(seen - hired), median(seen - hired), percentile_cont(0.75) WITHIN GROUP (ORDER BY seen - hired DESC) FROM emp WHERE id < 3
  rows: 3098 days 09:07:35|3098 days 09:07:35|2972 days 21:26:22.5
SELECT dept_id, grouping(dept_id), round(epoch(avg(seen - hired))) FROM emp GROUP BY ROLLUP (dept_id)
  same as: SELECT dept_id, grouping(dept_id), round(avg(epoch(seen - hired))) FROM emp GROUP BY ROLLUP (dept_id)
SELECT id, round(epoch(avg(seen - hired) OVER (PARTITION BY dept_id))), rank() OVER (ORDER BY id) FROM emp
  same as: SELECT id, round(avg(epoch(seen - hired)) OVER (PARTITION BY dept_id)), id FROM emp
SELECT coalesce(salary, 'n/a') FROM emp
  error: Line 1, column 8: COALESCE cannot mix DECIMAL(18, 2) with 'n/a'

-- Formats, and the functions of other databases.
SELECT strftime(hired, '%w %U %W'), strftime(hired + 1, '%Y-%U-%w'), strftime(DATE '2022-12-28' + id::INT, '%U %W %w') FROM emp
SELECT to_char(hired, 'YYYY-WW W D FMDDth DDTH TZ') FROM emp WHERE id IN (1, 2, 4)
  rows: 2015-09 1 1 1st 01ST UTC; 2016-29 3 6 15th 15TH UTC; 2019-05 5 5 31st 31ST UTC
SELECT div(-7, 2), div(9007199254740993, 1), div(0.3, 0.1), div(7.5e0, -2), div(NULL, 0)
  rows: -3|9007199254740993|3|-3|NULL
SELECT div(id, 0) FROM emp
  error: 22012
SELECT date_format(hired, '%Y') FROM emp
  error: Try STRFTIME(value, format)

-- Time zones, also where the clocks skip an hour or repeat one.
SELECT epoch(seen AT TIME ZONE 'Asia/Tokyo'), seen AT TIME ZONE 'utc' AT TIME ZONE 'America/New_York', epoch(timezone('Asia/Kolkata', seen)) FROM emp
SELECT epoch(t::TIMESTAMP AT TIME ZONE v.zone + INTERVAL 1 HOUR), t::TIMESTAMPTZ AT TIME ZONE zone FROM (VALUES ('2024-03-31 02:30:00'), ('2024-10-27 02:30:00'), ('1969-07-20 20:17:40.5')) s (t), (VALUES ('Europe/Berlin'), (NULL)) v (zone)
SELECT TIMESTAMPTZ '2024-07-01 12:00:00Z' AT TIME ZONE ? = TIMESTAMP '2024-07-01 14:00:00'
  with: text Europe/Paris
  rows: true
SELECT seen AT TIME ZONE 'UTC' AT TIME ZONE 'CET' FROM emp
  labels: seen AT TIME ZONE 'UTC' AT TIME ZONE 'CET'
SELECT seen AT TIME ZONE '+02' FROM emp
  error: There is no time zone '+02'
SELECT seen AT TIME ZONE upper('utc') = seen AT TIME ZONE 'UTC', seen AT TIME ZONE ('Europe/' || 'Paris') AT TIME ZONE 'UTC' FROM emp
SELECT seen AT TIME ZONE
  error: Syntax error

-- Every field and modifier of a template is honoured, or refused by name. The rows are PostgreSQL's.
SELECT to_char(t, 'HH HH24 MI SS MS US FF1 FF4 SSSS AM p.m.'), to_char(t, 'YYYY YYY YY Y IYYY IYY IY I CC J') FROM (VALUES (TIMESTAMP '2021-01-03 00:04:05.012345')) v(t)
  rows: 12 00 04 05 012 012345 0 0123 245 AM a.m.|2021 021 21 1 2020 020 20 0 21 2459218
SELECT to_char(d, 'DDD IDDD DD D ID W WW IW Q'), to_char(d, 'TMMonth TMDAY FMrm FMMM FMDDTH YYYYth'), to_char(d, 'FXYYYY "a\"b" \"é TZH:TZM') FROM (VALUES (DATE '2021-01-03')) v(d)
  rows: 003 371 03 1 7 1 01 53 1|January SUNDAY i 1 3RD 2021st|2021 a"b "é +00:00
SELECT to_date('2024-10', 'YYYY-WW'), to_date('2024103', 'IYYYIWID'), to_date('2024-03-2', 'YYYY-MM-W'), to_date('2460315', 'J'), to_date('5 XII 2024', 'DD RM YYYY'), to_date('3rd  March 2024', 'DDth Month YYYY'), to_date('2024-01-05 01:00 +05', 'YYYY-MM-DD HH24:MI OF')
  rows: 2024-03-04|2024-03-06|2024-03-08|2024-01-05|2024-12-05|2024-03-03|2024-01-05
SELECT to_timestamp('2024-01-05 3600', 'YYYY-MM-DD SSSS'), to_timestamp('2024-01-05 1:02 p.m.', 'YYYY-MM-DD HH:MI a.m.'), to_timestamp('2024-01-05 01:00 -03:30', 'YYYY-MM-DD HH24:MI TZH:TZM')
  rows: 2024-01-05 01:00:00|2024-01-05 13:02:00|2024-01-05 04:30:00
SELECT to_date('2024-3', 'YYYY-Q')
  rows: 2024-07-01
SELECT strptime('2024 10 3', '%Y %U %w'), strptime('2024 10', '%Y %W'), strptime('2024 10', '%Y %U'), strptime('5', '%S'), strftime(DATE '2024-03-05', '%h')
SELECT to_char(hired, 'YYYY BC') FROM emp
  error: the field BC is not supported
SELECT to_char(hired, 'DD MMM') FROM emp
  error: there is no field MMM
SELECT to_char(hired, 'YYYY-MM-DDTHH24') FROM emp
  error: in double quotes
SELECT to_char(hired, 'DDSP') FROM emp
  error: DD cannot be followed by SP
SELECT to_char(TIME '10:20', 'YYYY HH24')
  error: a TIME has no YYYY
SELECT to_date('024', 'YYY')
  error: YYY can be written, but not read
SELECT strftime(hired, '%-B') FROM emp
  error: unknown code %-B

-- So is every other argument.
SELECT left('abcdefg', 7 / 2), repeat('*', 19 / 10), sign(CAST('NaN' AS DOUBLE)), regexp_replace('abc', 'b', '[\&]'), regexp_replace('abc', 'b', 'x', NULL)
  rows: abc|*|0|a[b]c|NULL
SELECT 'a.c' SIMILAR TO 'a\.c', 'abc' SIMILAR TO 'a\_c', 'a1' SIMILAR TO 'a#d' ESCAPE '#', 'a]' SIMILAR TO 'a[#]]' ESCAPE '#', 'a\' SIMILAR TO 'a\' ESCAPE '#'
  rows: true|false|true|true|true
SELECT date_add(DATE '2024-01-31', '1 month'), dateadd('day', 4 / 2, DATE '2024-01-31'), date_part('mins', TIME '10:20')
  rows: 2024-02-29 00:00:00|2024-02-02|20
SELECT dateadd('hour', 1.5, TIMESTAMP '2024-01-01 00:00:00')
  error: DATEADD takes a whole number, not 1.5
SELECT regexp_extract('abab', 'b', 0, 'g')
  error: g for REGEXP_REPLACE
