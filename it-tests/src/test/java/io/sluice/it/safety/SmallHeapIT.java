package io.sluice.it.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries over more data than the heap holds give their answer, or SQLState 53200 or 54000, but never run it out. */
@EnabledIfSystemProperty(named = "large", matches = "true")
class SmallHeapIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTables() throws IOException {
        int rows = 2_000_000;
        Data.write(
                folder.resolve("t.csv"),
                "id,name",
                rows,
                id -> id + ",customer-" + (10_000_000 + id * 7919 % rows) + "@mail.example.org");
        Data.write(folder.resolve("texts.csv"), "id,body", 4000, id -> id + "," + "x".repeat(40_000) + (10_000 + id));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        SELECT id, name FROM t ORDER BY name                                                   ; 2000000 from 0|
        SELECT id, name FROM t ORDER BY name LIMIT 1900000                                     ; 1900000 from 0|
        SELECT count(*), max(n) FROM (SELECT name, count(*) n, max(name) FROM t GROUP BY name) ; 1 from 2000000|1
        SELECT count(DISTINCT name), count(DISTINCT id) FROM t                                 ; 1 from 2000000|2000000
        SELECT count(*), max(u.id) FROM t FULL JOIN t u USING (name)                           ; 1 from 2000000|1999999
        SELECT count(*) FROM t WHERE name NOT IN (SELECT name FROM t WHERE id > 9)             ; 1 from 10
        SELECT count(*) FROM (SELECT name FROM t EXCEPT ALL SELECT name FROM t WHERE id > 9)   ; 1 from 10
        SELECT count(u.name) FROM t JOIN t u ON t.id = u.id % 1 WHERE t.name > ''              ; 1 from 2000000
        SELECT max(n) FROM (SELECT row_number() OVER (ORDER BY name) n FROM t)                 ; 1 from 2000000
        SELECT max(n) FROM (SELECT sum(id) OVER () - id n, name FROM t) WHERE name > ''        ; 1 from 1999999000000
        SELECT max(sum) FROM (SELECT sum(id) OVER (ORDER BY id) sum FROM t WHERE id < 800000)  ; 1 from 319999600000
        SELECT max(m) FROM (SELECT median(id) OVER () m FROM t)                                ; 53200
        SELECT median(id), count(DISTINCT name), mode(name) FROM t                             ; 1 from 999999.5|2000000|customer-10000000@
        SELECT id FROM texts ORDER BY body LIMIT 30000                                         ; 4000 from 0
        SELECT median(id) FROM t                                                               ; 1 from 999999.5
        SELECT length(string_agg(name, ',')) FROM t                                            ; 53200
        SELECT id, body FROM texts ORDER BY body DESC                                          ; 4000 from 3999|
        SELECT id FROM texts ORDER BY body DESC LIMIT 5                                        ; 5 from 3999
        SELECT count(DISTINCT body) FROM texts                                                 ; 1 from 4000
        SELECT count(*), min(length(b)) FROM (SELECT max(body) b FROM texts GROUP BY id)       ; 1 from 4000|40005
        SELECT count(*) FROM texts JOIN texts u USING (body)                                   ; 53200 or 1 from 4000
        SELECT t.id, body FROM t, texts WHERE texts.id = 1 AND t.id < 9000                     ; 9000 from 0|x
        SELECT t.id, body FROM t JOIN texts ON t.id % 4 = texts.id WHERE t.id < 9000           ; 9000 from 0|x
        SELECT max(b) FROM (SELECT lag(body) OVER (ORDER BY id) b FROM texts)                  ; 1 from xxx
        SELECT max(repeat(name, 100000)) FROM t                                                ; 54000
        """)
    void spillsOrFailsClearly(String sql, String outcome) throws Exception {
        // Twice, since the second run fills the cache.
        for (int processors : List.of(2, 64)) {
            assertThat(ChildJvm.query("128m", processors, folder, sql, sql))
                    .as("on %d processors", processors)
                    .hasSize(2)
                    .allMatch(line -> Stream.of(outcome.split(" or ")).anyMatch(line::startsWith));
        }
    }
}
