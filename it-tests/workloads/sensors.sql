-- Unlike the events: mostly numbers, with a wide file, an all-quoted one, many small ones, and keys of every count.
-- docs/testing.md describes the format of this file.

-- data
CREATE MACRO pick(i, salt, n) AS CAST(hash(i, salt) % n AS BIGINT);
COPY (SELECT
  pick(i, 1, 100) AS site,
  pick(i, 2, 10000) AS device,
  pick(i, 3, 1000000) * 7919 AS session,
  CAST(hash(i, 4) >> 24 AS BIGINT) AS trace,
  TIMESTAMP '2023-01-01 00:00:00' + to_milliseconds(i * 3000 + pick(i, 5, 3000)) AS taken,
  CAST(pick(i, 6, 8000) / 100.0 - 30 AS DECIMAL(5,2)) AS celsius,
  CASE WHEN pick(i, 7, 20) > 0 THEN CAST(900 + pick(i, 8, 2000) / 10.0 AS DECIMAL(5,1)) END AS pressure,
  pick(i, 9, 101) AS battery,
  pick(i, 10, 50) = 0 AS alarm
FROM range(scaled(10000000)) t(i)) TO '${DIR}/readings.csv';
COPY (SELECT i AS device, 'model-' || pick(i, 1, 40) AS model, DATE '2015-01-01' + CAST(pick(i, 2, 3000) AS INTEGER) AS installed
FROM range(10000) t(i)) TO '${DIR}/devices.csv';
CREATE MACRO login(i) AS substr(md5(CAST(i AS VARCHAR)), 1, 10) || '.' || i || '@staff.example.org';
COPY (SELECT login(i) AS login, ['north','south','east','west','central'][1 + pick(i, 1, 5)] AS region, 1 + pick(i, 2, 9) AS grade
FROM range(scaled(1000000)) t(i)) TO '${DIR}/technicians.csv' (FORCE_QUOTE *);
CREATE VIEW visit_rows AS SELECT
  i AS visit,
  login(pick(i, 1, scaled(1000000))) AS login,
  pick(i, 2, 10000) AS device,
  DATE '2022-01-01' + CAST(pick(i, 3, 730) AS INTEGER) AS day,
  ['inspection','repair','calibration','replacement, partial'][1 + pick(i, 4, 4)] AS purpose,
  CAST(pick(i, 5, 90000) / 100.0 AS DECIMAL(7,2)) AS cost,
  'Checked ' || ['seal','cable','antenna','housing','fan'][1 + pick(i, 6, 5)] || ', code E' || pick(i, 7, 900) || ' ' || ['cleared','pending','escalated'][1 + pick(i, 8, 3)] AS remark
FROM range(scaled(3000000)) t(i);
COPY visit_rows TO '${DIR}/visits.csv' (FORCE_QUOTE *);
COPY (SELECT * FROM visit_rows WHERE visit % 3 = 0) TO '${DIR}/daily' (PARTITION_BY day);
COPY (SELECT array_to_string(list_transform(range(200), lambda c: CASE WHEN i = 0 THEN 'band' || c ELSE CAST(CAST(pick(i, c, 100000) / 1000.0 AS DECIMAL(6,3)) AS VARCHAR) END), ',')
FROM range(1 + scaled(200000)) t(i)) TO '${DIR}/spectra.csv' (HEADER false, QUOTE '', ESCAPE '');

-- query numeric-filter
SELECT count(*), avg(celsius), max(pressure) FROM readings WHERE battery < 20 AND celsius BETWEEN -5 AND 25 AND NOT alarm
-- query numeric-totals
SELECT sum(celsius), min(pressure), count(pressure), avg(battery), max(taken) FROM readings
-- query deviation
SELECT site, stddev_samp(celsius), corr(celsius, battery) FROM readings GROUP BY site ORDER BY site
-- query group-100
SELECT site, count(*), avg(celsius) FROM readings GROUP BY site ORDER BY site
-- query group-10k
SELECT device, count(*), min(celsius), max(celsius) FROM readings GROUP BY device ORDER BY device
-- query group-1m
SELECT session, count(*) AS n, sum(battery) AS charge FROM readings GROUP BY session ORDER BY charge DESC, session LIMIT 10
-- query group-10m
SELECT count(*), max(n) FROM (SELECT trace, count(*) AS n FROM readings GROUP BY trace) t
-- query distinct-per-group
SELECT site, count(DISTINCT device) FROM readings GROUP BY site ORDER BY site
-- query median
SELECT site, median(battery) FROM readings GROUP BY site ORDER BY site
-- query by-day
SELECT CAST(taken AS DATE) AS day, count(*) FILTER (WHERE alarm), avg(pressure) FROM readings GROUP BY 1 ORDER BY 1
-- query top-numbers
SELECT trace, celsius, taken FROM readings ORDER BY celsius DESC, trace LIMIT 50
-- query integer-join
SELECT d.model, count(*), avg(r.celsius) FROM readings r JOIN devices d ON r.device = d.device WHERE d.installed < DATE '2020-01-01' GROUP BY d.model ORDER BY d.model
-- query string-join
SELECT t.region, count(*), sum(v.cost) FROM visits v JOIN technicians t ON v.login = t.login GROUP BY t.region ORDER BY t.region
-- query anti-join
SELECT count(*) FROM technicians t WHERE NOT EXISTS (SELECT 1 FROM visits v WHERE v.login = t.login AND v.purpose = 'repair')
-- query quoted-group
SELECT purpose, extract(year FROM day) AS y, count(*), sum(cost) FROM visits GROUP BY 1, 2 ORDER BY 1, 2
-- query quoted-text
SELECT upper(substring(remark, 9, 4)) AS part, count(*) FROM visits WHERE remark ILIKE '%ESCALATED' GROUP BY 1 ORDER BY 1
-- query regular-expression
SELECT count(*) FROM visits WHERE regexp_matches(remark, 'E[1-3][0-9]{2} (pending|escalated)')
-- query running-total
SELECT max(total), count(*) FROM (SELECT sum(cost) OVER (PARTITION BY device ORDER BY visit) AS total FROM visits) t
-- query best-three
SELECT count(*), sum(cost) FROM (SELECT cost, rank() OVER (PARTITION BY device ORDER BY cost DESC) AS place FROM visits) t WHERE place <= 3
-- query wide-few
SELECT avg(band3), max(band120), min(band199) FROM spectra WHERE band77 > 50
-- query wide-rows
SELECT * FROM spectra WHERE band10 < 0.5
-- query small-files
SELECT purpose, count(*), sum(cost) FROM "daily/*/*.csv" GROUP BY purpose ORDER BY purpose
