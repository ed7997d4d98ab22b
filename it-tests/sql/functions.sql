-- The functions that call Calcite's implementations.
SELECT md5(name), sha1(name), sha256(name), md5(NULL) FROM emp
SELECT asinh(id), acosh(id), atanh(id / 20), factorial(id::INT) FROM emp
SELECT sec(id), csc(id) FROM emp
  same as: SELECT 1 / cos(id), 1 / sin(id) FROM emp
SELECT crc32('123456789'), soundex('Robert'), difference('Robert', 'Rupert'), find_in_set('b', 'a,b'), substring_index('a.b.c', '.', 2), substring_index('a.b.c', '.', -1)
  rows: 3421780262|R163|4|2|a.b|c
SELECT factorial(21), factorial(-1)
  rows: NULL|NULL
SELECT acosh(0)
  error: 22023
SELECT soundex('Émile')
  error: 22023
SELECT md5('a', 'b')
  error: MD5 takes
